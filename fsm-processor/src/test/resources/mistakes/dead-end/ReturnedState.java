import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}

  @State(id = 3)
  //^ warning: [fsm:dead-end] Nothing leaves Jammed, and it handles nothing. Add a transition, or
  // | mark it terminal = true.
  record Jammed() implements Next {}
}
