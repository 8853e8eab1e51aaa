import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class, parallel = true)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
//     ^ error: [fsm:never-violated] Wide and Shot are active together after: OPEN. "OPEN [in Drawn]
// | -> Wide" of Shut and "LOCK, OPEN [in Shut] -> Shot" of Drawn are taken in one step, and each
// | tests its conditions before any moves. Give them different triggers, or conditions that exclude
// | each other.
final class Door {
  enum Event { OPEN, CLOSE, LOCK, UNLOCK }

  @State(id = 1, initial = Leaf.Shut.class)
  static class Leaf {
    @State(id = 2)
    @OnEvent(named = "OPEN", in = Bolt.Drawn.class, to = Wide.class)
    static class Shut {}

    @State(id = 3) @OnEvent(named = "CLOSE", to = Shut.class) static class Wide {}
  }

  @State(id = 10, initial = Bolt.Drawn.class)
  static class Bolt {
    @State(id = 11)
    @OnEvent(named = {"LOCK", "OPEN"}, in = Leaf.Shut.class, to = Shot.class)
    static class Drawn {}

    @State(id = 12) @OnEvent(named = "UNLOCK", to = Drawn.class) static class Shot {}
  }
}
