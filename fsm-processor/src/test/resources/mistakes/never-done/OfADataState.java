import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Wide open() { return new Wide(90); }
  }

  @State(id = 2, data = true)
  @OnEvent(named = "GO", to = Shut.class)
  record Wide(int angle) {
    @OnDone
    //^ warning: [fsm:never-done] This @OnDone is never taken, because Wide has no terminal child.
    // | Add a way to a terminal state, or remove it.
    Wide again() { return this; }

    @State(id = 3)
    record Held() {}
  }
}
