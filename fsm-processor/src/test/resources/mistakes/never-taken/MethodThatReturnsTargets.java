import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class)
final class Door {
  sealed interface Next {}

  @State(id = 1)
  record Shut() implements Next {
    @After(5)
    Wide open() { return new Wide(90); }

    @After(9)
    //^ warning: [fsm:never-taken] "after 9 ms / give -> Shut or Wide" of Shut is never taken,
    // | because "after 5 ms / open -> Wide" of Shut always leaves or restarts Shut first. Make this
    // | delay shorter, or move it to a state that stays active. It is there from the start.
    Next give() { return this; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
