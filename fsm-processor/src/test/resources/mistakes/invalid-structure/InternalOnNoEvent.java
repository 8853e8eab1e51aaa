import dev.detent.annotations.*;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event {
    OPEN;

    @Internal static final Event USUAL = OPEN;
    //^ error: [fsm:invalid-structure] Event.USUAL has @Internal, but is not an event. Move
    //| @Internal to an event type or a constant of the events enum.
  }

  @State(id = 1)
  @OnEvent(named = "OPEN")
  @Internal
  //^ error: [fsm:invalid-structure] Shut has @Internal, but is not an event. Move @Internal to an
  //| event type or a constant of the events enum.
  static class Shut {}
}
