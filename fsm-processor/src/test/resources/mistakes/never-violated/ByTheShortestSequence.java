import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@Never(Door.Broken.class)
//                ^ error: [fsm:never-violated] Broken is active after: CLOSE, OPEN. Give "OPEN ->
// | Broken" of Strained another target, or remove it.
final class Door {
  enum Event { OPEN, CLOSE }

  @State(id = 1)
  @OnEvent(named = "OPEN", to = Ajar.class)
  @OnEvent(named = "CLOSE", to = Strained.class)
  static class Shut {}

  @State(id = 2) @OnEvent(named = "OPEN", to = Strained.class) static class Ajar {}
  @State(id = 3) @OnEvent(named = "OPEN", to = Broken.class) static class Strained {}
  @State(id = 4, terminal = true) static class Broken {}
}
