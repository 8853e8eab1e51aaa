import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  @OnEvent(named = "GO")
  static final class Shut {
    @OnEnter
    //^ error: [fsm:bad-signature] Shut.enter() returns Shut, but a method with @OnEnter must return
    // | void.
    Shut enter() { return this; }
  }
}
