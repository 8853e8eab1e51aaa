import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN, KICK }

  @State(id = 1)
  @OnEvent(named = "OPEN", to = Wide.class)
  @OnEvent(named = "KICK", to = Falling.class)
  static class Shut {}

  @State(id = 2) @After(value = 300, to = Flat.class) static class Falling {}
  @State(id = 3) @Allow("dead-end") static class Flat {}
  @State(id = 4, terminal = true) static class Wide {}
}
