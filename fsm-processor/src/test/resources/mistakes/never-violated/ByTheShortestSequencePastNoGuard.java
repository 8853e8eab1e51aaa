import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@Never(Door.Broken.class)
//                ^ error: [fsm:never-violated] Broken is active after: OPEN, OPEN. Give "OPEN ->
// | Broken" of Ajar another target, or remove it.
final class Door {
  enum Event { OPEN, CLOSE }

  @State(id = 1)
  @OnEvent(named = "OPEN", to = Ajar.class)
  @OnEvent(named = "CLOSE", guard = "rusty", to = Broken.class)
  static class Shut {
    boolean rusty() { return true; }
  }

  @State(id = 2) @OnEvent(named = "OPEN", to = Broken.class) static class Ajar {}
  @State(id = 3, terminal = true) static class Broken {}
}
