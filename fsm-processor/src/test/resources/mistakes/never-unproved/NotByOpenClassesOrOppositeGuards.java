import dev.detent.annotations.After;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
final class Door {
  interface Event {}
  static class Push implements Event {}
  static class Pull implements Event {}

  static boolean daytime() { return true; }

  @State(id = 1, initial = Leaf.Shut.class) static class Leaf {
    @State(id = 2)
    @OnEvent(value = Push.class, guard = "daytime", in = Bolt.Drawn.class, to = Wide.class)
    static class Shut {}

    @State(id = 3) @After(value = 10, to = Shut.class) static class Wide {}
  }

  @State(id = 4, initial = Bolt.Drawn.class) static class Bolt {
    @State(id = 5)
    @OnEvent(value = Push.class, guard = "!daytime", in = Leaf.Shut.class, to = Shot.class)
    @OnEvent(value = Pull.class, in = Leaf.Shut.class, to = Shot.class)
    static class Drawn {}

    @State(id = 6) @After(value = 10, to = Drawn.class) static class Shot {}
  }
}
