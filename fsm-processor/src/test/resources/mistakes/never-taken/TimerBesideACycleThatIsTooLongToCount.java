import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Wide.class)
final class Door {
  @State(id = 1, initial = Wide.Lit.class)
  @After(value = 86_400_000, to = Shut.class)
  @After(value = 90_000_000, to = Shut.class)
  //^ warning: [fsm:never-taken] "after 25 h -> Shut" of Wide is never taken, because "after 1 d ->
// | Shut" of Wide always leaves or restarts Wide first. Make this delay shorter, or move it to a
// | state that stays active. It is there from the start.
  static class Wide {
    @State(id = 2) @After(value = 1, to = Dark.class) static class Lit {}
    @State(id = 3) @After(value = 1, to = Lit.class) static class Dark {}
  }

  @State(id = 4, terminal = true) static class Shut {}
}
