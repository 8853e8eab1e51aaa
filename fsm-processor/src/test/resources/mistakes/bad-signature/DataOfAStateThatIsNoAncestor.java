import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    //^ error: [fsm:bad-signature] Shut.open() has a parameter of type Wide, which the machine
    // | cannot supply there. It can take the event (Event) or Step<Event>.
    Wide open(Wide last) { return new Wide(90); }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) {}
}
