import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN, CHIME }

  @State(id = 1) @OnEvent(named = "CHIME") static class Shut {
    @OnEvent(named = "OPEN", to = Wide.class) @Raises(named = "CHIME") void swing(Step<Event> step) {}
//                                            ^ warning: [fsm:lost-event] swing() raises CHIME, but
// | the machine finishes before its turn comes. Raise it earlier, or not at all. It gets there
// | after: OPEN.
  }

  @State(id = 2, terminal = true) static class Wide {}
}
