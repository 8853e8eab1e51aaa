import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  static final class Shut {
    @OnEvent(named = "GO")
    Wide open() { return null; }
  }

  @State(id = 2, terminal = true)
  //^ error: [fsm:invalid-structure] Wide is returned by Shut.open(), but the machine would not keep
  // | which constant it is. Add data = true to its @State, or make it a class that holds nothing.
  enum Wide { HALF, FULL }
}
