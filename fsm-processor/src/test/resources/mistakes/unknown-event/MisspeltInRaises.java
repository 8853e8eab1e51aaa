import dev.detent.annotations.*;
import dev.detent.runtime.Step;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN, @Internal CREAK }

  @State(id = 1)
  static class Shut {
    @OnEvent(named = "OPEN")
    @Raises(named = "CREEK")
    //              ^ error: [fsm:unknown-event] Event has no constant "CREEK". Did you mean "CREAK"?
    void rattle(Step<Event> step) {}
  }
}
