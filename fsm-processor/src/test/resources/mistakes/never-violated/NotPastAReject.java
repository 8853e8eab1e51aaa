import dev.detent.annotations.After;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@Never(Door.Broken.class)
@SuppressWarnings("fsm:unreachable")
@OnEvent(named = "OPEN", to = Door.Broken.class)
//^ warning: [fsm:never-taken] "OPEN -> Broken" of Door is never taken, because its event never gets
// | that far: Shut defers or rejects it. Remove that @Defer or @Reject, or remove this transition.
// | It is there from the start.
final class Door {
  enum Event { OPEN }

  @State(id = 1) @Reject(named = "OPEN") @After(5) static class Shut {}
  @State(id = 2, terminal = true) static class Broken {}
}
