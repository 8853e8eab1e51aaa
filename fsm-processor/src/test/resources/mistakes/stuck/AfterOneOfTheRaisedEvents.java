import dev.detent.annotations.Internal;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(initial = Door.Testing.class, events = Door.Event.class)
final class Door {
  enum Event { KNOCK, @Internal FITS, @Internal BINDS }

  @State(id = 1)
  @OnEvent(named = "FITS", to = Wide.class)
  @OnEvent(named = "BINDS", to = Jammed.class)
  static class Testing {
    @OnEnter @Raises(named = {"FITS", "BINDS"}) void test(Step<Event> step) {}
  }

  @State(id = 2) @OnEvent(named = "KNOCK") static class Jammed {}
  //^ warning: [fsm:stuck] Once the machine is in Jammed, it can no longer finish: nothing leads on
// | from there. Add a way from there to a terminal state, or add @Allow("stuck") if it is meant to
// | stay. It is there from the start, if test() raises BINDS.
  @State(id = 3, terminal = true) static class Wide {}
}
