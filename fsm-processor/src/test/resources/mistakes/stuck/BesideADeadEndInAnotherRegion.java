import dev.detent.annotations.Allow;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
final class Door {
  enum Event { OPEN, KICK }

  @State(id = 1) @Allow("dead-end") static class Frame {}

  @State(id = 2, initial = Leaf.Shut.class) @OnDone static class Leaf {
    @State(id = 3) @OnEvent(named = "OPEN", to = Wide.class) @OnEvent(named = "KICK", to = Jammed.class)
    static class Shut {}

    @State(id = 4) @OnEvent(named = "KICK") static class Jammed {}
    //^ warning: [fsm:stuck] Once the machine is in Jammed, Leaf can neither complete nor be left:
// | nothing leads on from there. Add a way from there to a terminal state or out of Leaf, or add
// | @Allow("stuck") if it is meant to stay. It gets there after: KICK.

    @State(id = 5, terminal = true) static class Wide {}
  }
}
