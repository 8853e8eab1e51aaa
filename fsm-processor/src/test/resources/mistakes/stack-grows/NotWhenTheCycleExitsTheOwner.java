import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.InUse.class, events = Door.Event.class)
final class Door {
  enum Event { HOLD, RESET }

  @State(id = 1, initial = InUse.Shut.class) @OnEvent(named = "RESET", to = InUse.class) static class InUse {
    @State(id = 2) @OnEvent(named = "HOLD", push = true, to = Held.class) static class Shut {}
    @State(id = 3) static class Held {}
  }
}
