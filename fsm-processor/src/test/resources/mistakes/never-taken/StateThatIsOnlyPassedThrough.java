import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Ajar.class, events = Door.Event.class)
final class Door {
  enum Event { CLOSE }

  @State(id = 1)
  @When(to = Wide.class)
  @OnEvent(named = "CLOSE", to = Shut.class)
  //^ warning: [fsm:never-taken] "CLOSE -> Shut" of Ajar is never taken, because "when -> Wide" of
// | Ajar leaves Ajar before it has a turn. Give that one a condition, or remove this one. It is
// | there from the start.
  static class Ajar {}

  @State(id = 2, terminal = true) static class Wide {}
  @State(id = 3, terminal = true) static class Shut {}
}
