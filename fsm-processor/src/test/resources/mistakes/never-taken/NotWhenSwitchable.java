import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class, switchable = true)
final class Door {
  enum Event { OPEN }

  @State(id = 1) @OnEvent(named = "OPEN", to = Pop.class) static class Shut {}
}
