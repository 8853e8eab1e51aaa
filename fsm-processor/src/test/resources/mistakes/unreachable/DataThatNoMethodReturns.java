import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  @OnEvent(named = "GO")
  static final class Shut {}

  @State(id = 2, data = true, terminal = true)
  //^ warning: [fsm:unreachable] No path from the start leads to Wide. Add a transition to it that
  // | can be taken, or remove it.
  record Wide(int angle) {}
}
