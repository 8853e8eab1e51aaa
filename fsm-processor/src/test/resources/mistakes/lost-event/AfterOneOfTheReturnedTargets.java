import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Locked.class, events = Door.Event.class)
final class Door {
  enum Event { GO, BACK }

  sealed interface Next {}

  @State(id = 0)
  @OnEvent(named = "BACK", to = Shut.class)
  static final class Locked {}

  @State(id = 1)
  //^ warning: [fsm:lost-event] Shut defers BACK, but the machine drops it in Ajar, before any state
  // | takes it. Handle or defer it there, or replace @Defer by @Reject. It gets there after: BACK,
  // | BACK.
  @Defer(named = "BACK")
  static final class Shut {
    @OnEvent(named = "GO")
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}

  @State(id = 3)
  @OnEvent(named = "GO", to = Shut.class)
  record Ajar() implements Next {}
}
