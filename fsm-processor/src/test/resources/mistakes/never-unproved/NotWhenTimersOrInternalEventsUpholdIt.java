import dev.detent.annotations.After;
import dev.detent.annotations.Internal;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
@Never({Door.Lamp.Lit.class, Door.Bell.Ringing.class})
final class Door {
  enum Event { @Internal DARKNESS }

  @State(id = 1, initial = Leaf.Wide.class) static class Leaf {
    @State(id = 2) @After(value = 30, to = Shut.class) static class Wide {}
    @State(id = 3) @After(value = 70, to = Wide.class) static class Shut {}
  }

  @State(id = 4, initial = Bolt.Drawn.class) static class Bolt {
    @State(id = 5) @After(value = 30, to = Shot.class) static class Drawn {}
    @State(id = 6) @After(value = 60, to = Sliding.class) static class Shot {}
    @State(id = 7) @After(value = 10, to = Drawn.class) static class Sliding {}
  }

  @State(id = 8, initial = Lamp.Lit.class) static class Lamp {
    @State(id = 9) static class Lit {
      @After(value = 5, to = Dark.class) @Raises(named = "DARKNESS") void fade(Step<Event> step) {}
    }

    @State(id = 10, terminal = true) static class Dark {}
  }

  @State(id = 11, initial = Bell.Quiet.class) static class Bell {
    @State(id = 12) @OnEvent(named = "DARKNESS", to = Ringing.class) static class Quiet {}
    @State(id = 13, terminal = true) static class Ringing {}
  }
}
