import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Shut.class)
final class Door {
  sealed interface Next {}

  @State(id = 1)
  record Shut() implements Next {
    @When
    Next swing() { return this; }
  }

  @State(id = 2, terminal = true)
  record Wide() implements Next {}
}
