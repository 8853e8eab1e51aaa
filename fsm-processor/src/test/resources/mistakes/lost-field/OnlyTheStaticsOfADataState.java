import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class, persistent = true)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Wide open() { return new Wide(90); }
  }

  @State(id = 2, data = true, terminal = true)
  static final class Wide {
    static int opened;
    //         ^ warning: [fsm:lost-field] Wide.opened is static and can change, so all machines
    // | share it and no snapshot holds it. Move it to the context. If it is not a machine's data,
    // | make it transient.
    int angle;

    Wide(int angle) { this.angle = angle; }
  }
}
