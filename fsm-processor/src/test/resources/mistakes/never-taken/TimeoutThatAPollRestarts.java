import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Wide.class)
final class Door {
  @State(id = 1)
  @After(value = 200, to = Wide.class)
  @After(value = 9000, to = Shut.class)
  //^ warning: [fsm:never-taken] "after 9 s -> Shut" of Wide is never taken, because "after 200 ms
// | -> Wide" of Wide always leaves or restarts Wide first. Make this delay shorter, or move it to a
// | state that stays active. It is there from the start.
  static class Wide {}

  @State(id = 2, terminal = true) static class Shut {}
}
