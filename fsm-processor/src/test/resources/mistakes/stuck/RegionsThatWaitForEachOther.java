import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
final class Door {
  enum Event { PUSH, TURN, RELAX, LET_GO }

  @State(id = 1, initial = Leaf.Still.class) static class Leaf {
    @State(id = 2) @OnEvent(named = "PUSH", to = Pressed.class) static class Still {}
    @State(id = 3) @OnEvent(named = "RELAX", in = Key.Loose.class, to = Still.class) static class Pressed {}
//  ^ warning: [fsm:stuck] Once the machine is in Pressed and Tight together, it can neither move
// | nor finish: Pressed waits for Loose and Tight waits for Still. Add a transition that can be
// | taken there, or add @Allow("stuck") if it is meant to stay. It gets there after: PUSH, TURN.
  }

  @State(id = 4, initial = Key.Loose.class) static class Key {
    @State(id = 5) @OnEvent(named = "TURN", to = Tight.class) static class Loose {}
    @State(id = 6) @OnEvent(named = "LET_GO", in = Leaf.Still.class, to = Loose.class) static class Tight {}
  }
}
