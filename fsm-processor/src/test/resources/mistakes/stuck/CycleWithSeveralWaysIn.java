import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN, KICK }

  @State(id = 1)
  @OnEvent(named = "OPEN", to = Ajar.class)
  @OnEvent(named = "KICK", guard = "weak", to = Jammed.class)
  static class Shut { boolean weak() { return true; } }

  @State(id = 2)
  @OnEvent(named = "OPEN", to = Wide.class)
  @OnEvent(named = "KICK", to = Rattling.class)
  static class Ajar {}

  @State(id = 3) @OnEvent(named = "KICK", to = Rattling.class) static class Jammed {}
  //^ warning: [fsm:stuck] Once the machine is in Jammed, it can no longer finish: it can only go on
// | to Rattling. Add a way from there to a terminal state, or add @Allow("stuck") if it is meant to
// | stay. It gets there after: KICK, if "weak" is true.
  @State(id = 4) @After(value = 100, to = Jammed.class) static class Rattling {}
  @State(id = 5, terminal = true) static class Wide {}
}
