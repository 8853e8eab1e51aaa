import dev.detent.annotations.*;
import dev.detent.runtime.Step;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1)
  @OnEvent(named = "OPEN", guard = "loose")
  static class Shut {
    @Raises(named = "OPEN")
    //^ error: [fsm:invalid-structure] Shut.loose() has @Raises, but the machine does not call it
    //| as an action or hook. Move @Raises to the action or hook that raises.
    boolean loose(Step<Event> step) { return true; }
  }
}
