import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Open.Wide open() { return new Open.Wide(90); }
  }

  @State(id = 2, parallel = true)
  @OnEvent(named = "GO", to = Shut.class)
  static final class Open {
    @State(id = 3, data = true)
    record Wide(int angle) {}

    @State(id = 4, data = true)
    //                    ^ error: [fsm:missing-data] Lit carries data, but "GO / open" of Shut
    // | enters it, as a region of Open, without any. Move the data to a child of Lit, or remove
    // | data = true.
    record Lit(int watts) {}
  }
}
