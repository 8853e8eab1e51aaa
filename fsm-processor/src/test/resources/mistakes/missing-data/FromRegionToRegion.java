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

  @State(id = 2, data = true, parallel = true)
  record Wide(int angle) {
    @State(id = 3)
    @OnEvent(named = "GO", to = Lamp.class)
    //                              ^ error: [fsm:missing-data] Wide carries data, but this
    // | transition exits and re-enters it on the way to Lamp without any. Keep the transition
    // | inside Wide, return a new Wide, or remove data = true.
    record Hinge() {}

    @State(id = 4)
    record Lamp() {}
  }
}
