import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Wide open() { return new Wide(90); }
  }

  @State(id = 2, data = true)
  @OnEvent(named = "GO", to = Jammed.class, push = true)
  record Wide(int angle) {}

  @State(id = 3)
  @OnEvent(named = "GO", to = Pop.class)
  //                             ^ error: [fsm:missing-data] Wide carries data, but Pop may go back
  // | to it without any. Keep the data on a state that the push does not exit, or remove data =
  // | true.
  static final class Jammed {}
}
