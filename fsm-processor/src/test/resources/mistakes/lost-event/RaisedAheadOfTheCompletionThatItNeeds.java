import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { UNLOCK, CHIME }

  @State(id = 1, initial = Shut.Locked.class) @OnDone(to = Wide.class) static class Shut {
    @State(id = 2) static class Locked {
      @OnEvent(named = "UNLOCK", to = Free.class) @Raises(named = "CHIME") void turn(Step<Event> step) {}
//                                                ^ warning: [fsm:lost-event] turn() raises CHIME,
// | but the machine is in Free when its turn comes, and does not take it. Handle or defer it there,
// | or do not raise it. It gets there after: UNLOCK.
    }

    @State(id = 3, terminal = true) static class Free {}
  }

  @State(id = 4) @OnEvent(named = "CHIME") static class Wide {}
}
