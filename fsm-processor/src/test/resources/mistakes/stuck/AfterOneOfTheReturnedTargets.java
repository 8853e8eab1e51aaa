import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}

  @State(id = 3, data = true)
  //^ warning: [fsm:stuck] Once the machine is in Jammed, it can no longer finish: nothing leads on
  // | from there. Add a way from there to a terminal state, or add @Allow("stuck") if it is meant
  // | to stay. It gets there after: GO, if open() returns Jammed.
  record Jammed(int kicks) implements Next {
    @OnEvent(named = "GO")
    Jammed kick() { return new Jammed(kicks + 1); }
  }
}
