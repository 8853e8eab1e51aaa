import dev.detent.annotations.Internal;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(initial = Door.Testing.class, events = Door.Event.class)
final class Door {
  enum Event { @Internal FITS, @Internal TURNED }

  @State(id = 1) @OnEvent(named = "FITS", to = Turning.class) static class Testing {
    @OnEnter @Raises(named = "FITS") void test(Step<Event> step) {}
  }

  @State(id = 2) @OnEvent(named = "TURNED", to = Wide.class) static class Turning {
    @OnEnter void turn(Step<Event> step) {}
  }

  @State(id = 3, terminal = true) static class Wide {}
}
