import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Fitting.class, events = Door.Event.class)
final class Door {
  enum Event { HANG, DROP, PAINT, SPILL }

  @State(id = 1, parallel = true) @OnDone(to = Fitted.class) static class Fitting {
    @State(id = 2, initial = Frame.Loose.class) static class Frame {
      @State(id = 3)
      @OnEvent(named = "HANG", to = Hung.class)
      @OnEvent(named = "DROP", to = Cracked.class)
      static class Loose {}

      @State(id = 4) @OnEvent(named = "HANG") static class Cracked {}
//    ^ warning: [fsm:stuck] Once the machine is in Cracked, Fitting can neither complete nor be
// | left: nothing leads on from there. Add a way from there to a terminal state or out of Fitting,
// | or add @Allow("stuck") if it is meant to stay. It gets there after: DROP.
      @State(id = 5, terminal = true) static class Hung {}
    }

    @State(id = 6, initial = Coat.Bare.class) static class Coat {
      @State(id = 7)
      @OnEvent(named = "PAINT", to = Painted.class)
      @OnEvent(named = "SPILL", to = Stained.class)
      static class Bare {}

      @State(id = 8) @OnEvent(named = "PAINT") static class Stained {}
//    ^ warning: [fsm:stuck] Once the machine is in Stained, Fitting can neither complete nor be
// | left: nothing leads on from there. Add a way from there to a terminal state or out of Fitting,
// | or add @Allow("stuck") if it is meant to stay. It gets there after: SPILL.
      @State(id = 9, terminal = true) static class Painted {}
    }
  }

  @State(id = 10, terminal = true) static class Fitted {}
}
