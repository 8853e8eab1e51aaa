import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  @OnEvent(named = "GO")
  static final class Shut implements Next {
    @OnEvent(named = "GO", order = 1)
    //^ error: [fsm:shadowed] "GO / open -> Shut or Wide" of Shut is never taken, because "GO" comes
    // | first and has no guard. Give that one a guard or a higher order, or remove this one.
    Next open() { return null; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {}
}
