import dev.detent.annotations.After;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
//     ^ error: [fsm:never-violated] Wide and Shot are active together after: wait 4 s, LOCK, wait 6
// | s. Give "after 10 s -> Wide" of Shut an in that names a state that excludes Shot, such as
// | Drawn.
final class Door {
  enum Event { LOCK }

  @State(id = 1, initial = Leaf.Shut.class) static class Leaf {
    @State(id = 2) @After(value = 10_000, to = Wide.class) static class Shut {}
    @State(id = 3) @After(value = 1000, to = Closed.class) static class Wide {}
    @State(id = 4, terminal = true) static class Closed {}
  }

  @State(id = 5, initial = Bolt.Drawn.class) static class Bolt {
    @State(id = 6) @OnEvent(named = "LOCK", in = Leaf.Shut.class, to = Sliding.class) static class Drawn {}
    @State(id = 7) @After(value = 5000, to = Shot.class) static class Sliding {}
    @State(id = 8) @After(value = 1000, to = Spent.class) static class Shot {}
    @State(id = 9, terminal = true) static class Spent {}
  }
}
