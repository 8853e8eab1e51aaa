import dev.detent.annotations.History;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class, parallel = true)
@Never({Door.Leaf.Moving.Wide.class, Door.Bolt.Shot.class})
//     ^ error: [fsm:never-violated] Wide and Shot are active together after: OPEN, OPEN, CLOSE,
// | LOCK, OPEN. Give "OPEN -> Was" of Shut an in that names a state that excludes Shot, such as
// | Drawn.
final class Door {
  enum Event { OPEN, CLOSE, LOCK, UNLOCK }

  @State(id = 1, initial = Leaf.Shut.class)
  static class Leaf {
    @State(id = 2) @OnEvent(named = "OPEN", to = Moving.Was.class) static class Shut {}

    @State(id = 3, initial = Moving.Ajar.class)
    @OnEvent(named = "CLOSE", to = Shut.class)
    static class Moving {
      @History(id = 4) static class Was {}

      @State(id = 5)
      @OnEvent(named = "OPEN", in = Bolt.Drawn.class, to = Wide.class)
      static class Ajar {}

      @State(id = 6) static class Wide {}
    }
  }

  @State(id = 10, initial = Bolt.Drawn.class)
  static class Bolt {
    @State(id = 11)
    @OnEvent(named = "LOCK", in = Leaf.Shut.class, to = Shot.class)
    static class Drawn {}

    @State(id = 12) @OnEvent(named = "UNLOCK", to = Drawn.class) static class Shot {}
  }
}
