import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    //^ error: [fsm:missing-data] Wide carries data, but this transition enters it on the way to
    // | Held without any. Go there by a method that returns a Wide, or remove data = true.
    Wide.Held open() { return new Wide.Held(); }
  }

  @State(id = 2, data = true)
  @OnEvent(named = "GO", to = Shut.class)
  record Wide(int angle) {
    @State(id = 3)
    record Held() {}
  }
}
