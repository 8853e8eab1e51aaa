import dev.detent.annotations.History;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    //^ error: [fsm:bad-signature] Shut.open() may return Last, which is a history and has no
    // | object, so the machine could not tell where to go. Go there with to = Last.class.
    Open.Last open() { return null; }
  }

  @State(id = 2)
  @OnEvent(named = "GO", to = Shut.class)
  static final class Open {
    @History(id = 3)
    static final class Last {}

    @State(id = 4)
    static final class Wide {}
  }
}
