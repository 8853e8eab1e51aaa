import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
//     ^ warning: [fsm:never-unproved] Wide and Shot are active together after: Turn & Push. Anybody
// | can write one event class with all the types that & joins. Seal those types, or make them
// | classes.
final class Door {
  interface Event {}
  interface Push extends Event {}
  interface Turn extends Event {}

  @State(id = 1, initial = Leaf.Shut.class) static class Leaf {
    @State(id = 2) @OnEvent(value = Push.class, in = Bolt.Drawn.class, to = Wide.class) static class Shut {}
    @State(id = 3) @OnEvent(value = Push.class, to = Shut.class) static class Wide {}
  }

  @State(id = 4, initial = Bolt.Drawn.class) static class Bolt {
    @State(id = 5) @OnEvent(value = Turn.class, in = Leaf.Shut.class, to = Shot.class) static class Drawn {}
    @State(id = 6) @OnEvent(value = Turn.class, to = Drawn.class) static class Shot {}
  }
}
