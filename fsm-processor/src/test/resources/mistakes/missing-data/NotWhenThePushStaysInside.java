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

  @State(id = 2, data = true, initial = Wide.Free.class)
  record Wide(int angle) {
    @State(id = 3)
    @OnEvent(named = "GO", to = Jammed.class, push = true)
    static final class Free {}

    @State(id = 4)
    @OnEvent(named = "GO", to = Pop.class)
    static final class Jammed {}
  }
}
