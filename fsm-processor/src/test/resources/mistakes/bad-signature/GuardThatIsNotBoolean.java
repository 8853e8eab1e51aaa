import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1)
  @OnEvent(named = "OPEN", guard = "weight")
  //                               ^ error: [fsm:bad-signature] Shut.weight() returns int, but a
  // | guard must return boolean or Verdict.
  static class Shut {
    int weight() { return 1; }
  }
}
