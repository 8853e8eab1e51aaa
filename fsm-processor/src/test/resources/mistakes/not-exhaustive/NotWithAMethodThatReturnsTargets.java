import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class, exhaustive = true)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut implements Next {
    @OnEvent(named = "GO")
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
