import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Delivered.class, events = Door.Event.class)
final class Door {
  enum Event { FIT, RETURN, KNOCK }

  @State(id = 1)
  @OnEvent(named = "FIT", to = Drying.class)
  @OnEvent(named = "RETURN", to = Returned.class)
  static class Delivered {}

  @State(id = 2) @After(value = 1000, to = InUse.class) static class Drying {}
  @State(id = 3) @Allow("stuck") @OnEvent(named = "KNOCK") static class InUse {}
  @State(id = 4, terminal = true) static class Returned {}
}
