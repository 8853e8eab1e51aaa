import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Shut.class)
final class Door {
  @State(id = 1) @After(value = 0, to = Wide.class) static class Shut {}
//               ^ warning: [fsm:runaway] The machine would never come to rest, because it takes
// | these transitions over and over: "when -> Shut" of Wide, then "after 0 ns -> Wide" of Shut.
// | Give one a guard, a delay or another target. It gets there after: wait 0 ns.
  @State(id = 2) @When(to = Shut.class) static class Wide {}
}
