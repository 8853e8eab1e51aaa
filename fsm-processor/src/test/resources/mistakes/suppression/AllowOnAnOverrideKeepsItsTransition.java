import dev.detent.annotations.*;

@StateMachine(initial = Door.Closed.class, events = Door.Event.class)
final class Door {
  enum Event { KNOCK }

  abstract static class Base {
    @OnDone void done() {}

    @OnEvent(named = "KNOCK") void knock() {}
  }

  @State(id = 1)
  static class Closed extends Base {
    @Allow("never-done") @Override void done() {}

    @Allow("stuck") @Override void knock() {}

    @State(id = 2) static class Shut {}
  }
}
