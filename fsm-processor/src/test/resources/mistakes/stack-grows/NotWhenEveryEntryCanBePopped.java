import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { HOLD, RELEASE }

  @State(id = 1) @OnEvent(named = "HOLD", push = true, to = Held.class) static class Shut {}

  @State(id = 2)
  @OnEvent(named = "HOLD", push = true, to = Held.class)
  @OnEvent(named = "RELEASE", to = Pop.class)
  static class Held {}
}
