import dev.detent.annotations.*;

@StateMachine(initial = Door.Closed.class, events = Door.Event.class)
final class Door {
  enum Event { KNOCK }

  @OnDone
  abstract static class Completing {}

  @State(id = 1)
  @Allow("never-done")
  static class Closed extends Completing {
    @State(id = 2) @OnEvent(named = "KNOCK") static class Shut {}
  }
}
