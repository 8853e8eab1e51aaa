import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
final class Door {
  enum Event { SLIP }

  @State(id = 1, initial = Leaf.Closing.class) static class Leaf {
    @State(id = 2) @After(value = 900, to = Shut.class) static class Closing {}
    @State(id = 3, terminal = true) static class Shut {}
  }

  @State(id = 4, initial = Cat.Outside.class) static class Cat {
    @State(id = 5) @OnEvent(named = "SLIP", in = Leaf.Closing.class, to = Inside.class) static class Outside {}
//  ^ warning: [fsm:stuck] Once the machine is in Shut and Outside together, it can no longer
// | finish: Outside waits for Closing. Add a way from there to a terminal state, or add
// | @Allow("stuck") if it is meant to stay. It gets there after: wait 900 ms.
    @State(id = 6, terminal = true) static class Inside {}
  }
}
