import dev.detent.annotations.After;
import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Closing.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN, UNLOCK }

  @State(id = 1) @Defer(named = {"OPEN", "UNLOCK"}) @After(value = 900, to = Locked.class) static class Closing {}
  @State(id = 2) @OnEvent(named = "UNLOCK", to = Shut.class) static class Locked {}
  @State(id = 3) @OnEvent(named = "OPEN", to = Closing.class) static class Shut {}
}
