import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class)
final class Door {
  sealed interface Next {}

  @State(id = 1)
  record Shut() implements Next {
    @After(0)
    //^ warning: [fsm:runaway] The machine would never come to rest, because it takes these
    // | transitions over and over: "after 0 ns / swing -> Shut or Wide" of Shut. Give one a guard,
    // | a delay or another target. It gets there after: wait 0 ns, if swing() returns Shut.
    Next swing() { return this; }
  }

  @State(id = 2)
  @After(value = 0, to = Shut.class)
  record Wide() implements Next {}
}
