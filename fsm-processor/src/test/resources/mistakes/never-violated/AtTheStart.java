import dev.detent.annotations.After;
import dev.detent.annotations.Never;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true)
@Never({Door.Wide.class, Door.Bolted.class})
//     ^ error: [fsm:never-violated] Wide and Bolted are active together from the start. Change
// | where the machine starts, or remove this @Never.
final class Door {
  @State(id = 1) @After(5) static class Wide {}
  @State(id = 2) @After(5) static class Bolted {}
}
