import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Moving.class)
final class Door {
  @State(id = 1, initial = Moving.Starting.class)
  @After(value = 1000, to = Faulty.class)
  //^ warning: [fsm:never-taken] "after 1 s -> Faulty" of Moving is never taken, because "after 599
// | ms -> Wide" of Braking always leaves or restarts Moving first. Make this delay shorter, or move
// | it to a state that stays active. It is there from the start.
  static class Moving {
    @State(id = 2) @After(value = 400, to = Braking.class) static class Starting {}
    @State(id = 3) @After(value = 599, to = Wide.class) static class Braking {}
  }

  @State(id = 4, terminal = true) static class Wide {}
  @State(id = 5, terminal = true) static class Faulty {}
}
