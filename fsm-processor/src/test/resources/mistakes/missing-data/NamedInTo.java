import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  @OnEvent(named = "GO", to = Wide.class)
  //                              ^ error: [fsm:missing-data] Wide carries data, but this transition
  // | enters it without any. Go there by a method that returns a Wide, or remove data = true.
  static final class Shut {}

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) {}
}
