import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Wide.class)
final class Door {
  @State(id = 1) @After(value = 5000, guard = "clear", to = Shut.class) static class Wide {
  //^ warning: [fsm:stuck] Once the machine is in Wide, it can no longer finish: "after 5 s [clear]
// | -> Shut" of Wide does not repeat, so it is spent if its condition fails. Add a way from there
// | to a terminal state, or add @Allow("stuck") if it is meant to stay. It gets there after: wait 5
// | s, if "clear" is false.
    boolean clear() { return true; }
  }

  @State(id = 2, terminal = true) static class Shut {}
}
