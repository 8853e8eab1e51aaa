import dev.detent.annotations.*;

@StateMachine(events = Door.Event.class)
final class Door {
  sealed interface Event {}
  interface Loud {}
  record Knock() implements Event, Loud {}
  record Push() implements Event {}

  @State(id = 1)
  static class Shut {
    @OnEvent({Knock.class, Push.class})
    //^ error: [fsm:bad-signature] Shut.hear() has a parameter of type T extends Event & Loud, which the
    //| machine cannot supply there. It can take the event (as a type that covers Knock and Push) or
    //| Step<Event>.
    <T extends Event & Loud> void hear(T event) {}
  }
}
