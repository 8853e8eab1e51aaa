import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN, KICK }

  @State(id = 1)
  @OnEvent(named = {"OPEN", "KICK"}, guard = "isAjar")
  @Reject(named = {"OPEN", "KICK"}, reason = "It is locked")
  @Reject(named = {"OPEN", "KICK"}, reason = "It is \"stuck\"")
  //                                         ^ error: [fsm:ambiguous] Shut rejects KICK with two
  // | reasons: "It is locked" and "It is \"stuck\"". Keep one.
  static class Shut {
    boolean isAjar() { return false; }
  }
}
