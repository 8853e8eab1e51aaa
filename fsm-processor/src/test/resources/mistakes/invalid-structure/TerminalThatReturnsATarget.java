import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut implements Next {
    @OnEvent(named = "GO")
    Wide open() { return new Wide(90); }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {
    @After(5)
    //^ error: [fsm:invalid-structure] Wide is terminal, so it cannot have transitions. Remove them,
    // | or remove terminal.
    Next swing() { return this; }
  }
}
