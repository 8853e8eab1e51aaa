import dev.detent.annotations.*;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event {
    @Allow("fsm:unused-event") OPEN
    //     ^ error: [fsm:invalid-option] @Allow cannot silence "fsm:unused-event": tags are written
    //     | without "fsm:" here. Write "unused-event".
  }

  @State(id = 1)
  @Allow({"dead-end", "stuk"})
  //                  ^ error: [fsm:invalid-option] @Allow cannot silence "stuk": no warning has
  //                  | that tag. Did you mean "stuck"?
  static class Shut {
    @Allow("shadowed")
    //     ^ error: [fsm:invalid-option] @Allow cannot silence "shadowed": that is an error, and
    //     | only warnings can be silenced. Remove it, and mend the error.
    @OnEvent(named = "OPEN")
    void rattle() {}
  }
}
