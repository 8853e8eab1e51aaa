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
    Next open() { return null; }

    @OnEvent(named = "GO")
    //^ error: [fsm:ambiguous] Shut has two transitions that tie: "GO / open -> Shut or Wide" and
    // | "GO / push -> Shut or Wide". Give one a lower order or a guard, or remove one.
    Next push() { return this; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
