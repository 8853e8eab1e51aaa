import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO, BACK }

  sealed interface Next {}

  @State(id = 1)
  @Defer(named = "BACK")
  static final class Shut {
    @OnEvent(named = "GO")
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}

  @State(id = 3)
  @OnEvent(named = "BACK", to = Shut.class)
  record Ajar() implements Next {}
}
