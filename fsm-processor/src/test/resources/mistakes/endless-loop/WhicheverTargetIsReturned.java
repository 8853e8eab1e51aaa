import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Shut.class)
final class Door {
  sealed interface Next {}

  @State(id = 1)
  record Shut() implements Next {
    @When
    //^ error: [fsm:endless-loop] These @When transitions would be taken for ever: Shut -> Shut.
    // | Give one a guard, or make it polled.
    Next swing() { return this; }
  }

  @State(id = 2)
  @When(to = Shut.class)
  record Wide() implements Next {}
}
