import dev.detent.annotations.*;

@State(id = 1)
final class Idle {}

@Subchart
final class Attack {
  @State(id = 1)
  @After(value = 5, in = Idle.class)
  //                         ^ error: [fsm:unknown-target] Idle is not a state of the subchart Attack, which can name
  //                         | only its own. End in a terminal state, or move this transition to the state that
  //                         | includes Attack.
  static class WindUp {}
}
