import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@Never(Door.Ajar.class)
//              ^ error: [fsm:never-violated] Ajar is active after: OPEN. Give "OPEN -> Ajar" of
// | Shut another target, or remove it.
final class Door {
  enum Event { OPEN }

  @State(id = 1) @OnEvent(named = "OPEN", to = Ajar.class) static class Shut {}
  @State(id = 2) @When(to = Shut.class) static class Ajar {}
}
