import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    //^ error: [fsm:bad-signature] Shut.open() may return Wide, which is not final, so the machine
    // | could not tell where to go. Make it a record or a final class.
    Wide open() { return null; }
  }

  @State(id = 2, terminal = true)
  static class Wide {}
}
