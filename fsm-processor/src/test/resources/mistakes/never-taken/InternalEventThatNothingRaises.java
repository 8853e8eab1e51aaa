import dev.detent.annotations.Internal;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN, @Internal CLICK }

  @State(id = 1)
  @OnEvent(named = "OPEN", to = Wide.class)
  @OnEvent(named = "CLICK", to = Wide.class)
  //^ warning: [fsm:never-taken] "CLICK -> Wide" of Shut is never taken, because its event is
// | @Internal, and nothing raises it while Shut is active. Raise it there, or remove @Internal. It
// | is there from the start.
  static class Shut {}

  @State(id = 2, terminal = true) static class Wide {}
}
