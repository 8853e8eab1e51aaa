import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
//                               ^ error: [fsm:missing-data] Shut carries data, but the start enters
// | it, as the default of Door, without any. Start in a state without data, or remove data = true.
final class Door {
  enum Event { GO }

  @State(id = 1, data = true)
  @OnEvent(named = "GO")
  record Shut(int angle) {}
}
