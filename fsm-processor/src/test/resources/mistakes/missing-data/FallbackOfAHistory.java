import dev.detent.annotations.History;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO, BACK }

  @State(id = 1)
  @OnEvent(named = "GO", to = Open.Last.class)
  static final class Shut {}

  @State(id = 2, initial = Open.Ajar.class)
  static final class Open {
    @History(id = 5, fallback = Wide.class)
    //                              ^ error: [fsm:missing-data] Wide carries data, but the history
    // | Last falls back to it without any. Fall back to another state, or remove data = true.
    static final class Last {}

    @State(id = 3)
    @OnEvent(named = "BACK", to = Shut.class)
    static final class Ajar {
      @OnEvent(named = "GO")
      Wide push() { return new Wide(90); }
    }

    @State(id = 4, data = true)
    @OnEvent(named = "BACK", to = Ajar.class)
    record Wide(int angle) {}
  }
}
