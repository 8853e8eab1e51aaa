import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Wide open() { return new Wide(90); }
  }

  @State(id = 2, data = true)
  record Wide(int angle) implements Next {
    @State(id = 3)
    static final class Held {
      @OnUpdate
      //^ error: [fsm:bad-signature] Held.sway() has a parameter of type Next, which the machine
      // | cannot supply there. It can take the seconds (float), the data of Wide or Step<Event>.
      void sway(Next wide) {}
    }
  }
}
