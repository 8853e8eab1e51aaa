import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1, initial = Shut.Latched.class)
  @OnEvent(named = "OPEN", to = Forced.class)
  //^ warning: [fsm:never-taken] "OPEN -> Forced" of Shut is never taken, because a descendant
// | always wins, as "OPEN -> Free" of Latched does. Remove that one, or give it this one's work and
// | remove this one. It is there from the start.
  static class Shut {
    @State(id = 2) @OnEvent(named = "OPEN", to = Free.class) static class Latched {}
    @State(id = 3) @OnEvent(named = "OPEN", to = Wide.class) static class Free {}
  }

  @State(id = 4) @After(value = 10, to = Broken.class) static class Forced {}
  @State(id = 5, terminal = true) static class Broken {}
  @State(id = 6, terminal = true) static class Wide {}
}
