import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO", to = Wide.class)
    //                              ^ error: [fsm:invalid-structure] Shut.open() returns its target,
    // | so its @OnEvent cannot have to. Remove to, or make the method void.
    Wide open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) {}
}
