import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  record Stuck() implements Next {}

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Next open() { return null; }

    @After(5)
    //^ error: [fsm:bad-signature] Shut.give() may return Stuck, which is not a state of Door, so
    // | the machine could not tell where to go. Make it one, or return a type that leaves it out.
    Next give() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
