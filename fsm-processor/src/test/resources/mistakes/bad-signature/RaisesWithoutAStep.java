import dev.detent.annotations.*;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1)
  static class Shut {
    @OnEvent(named = "OPEN")
    @Raises(named = "OPEN")
    //^ error: [fsm:bad-signature] Shut.rattle() has @Raises, but no step to raise an event with.
    //| Add a parameter of type Step<Event>, or remove @Raises.
    void rattle() {}
  }
}
