import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1)
  static class Shut {
    @OnEvent(named = "OPEN")
    //^ error: [fsm:bad-signature] Shut.open() returns boolean, but a method with @OnEvent must
    // | return void or its target: a final state class, or a sealed type of them.
    boolean open() { return true; }
  }
}
