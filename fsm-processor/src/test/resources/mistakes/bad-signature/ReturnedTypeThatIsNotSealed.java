import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  interface Next {}

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    //^ error: [fsm:bad-signature] Shut.open() returns Next, but a method with @OnEvent must return
    // | void or its target: a final state class, or a sealed type of them.
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
