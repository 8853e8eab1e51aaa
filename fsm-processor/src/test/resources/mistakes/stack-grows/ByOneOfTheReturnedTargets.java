import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1)
  static final class Shut implements Next {
    @OnEvent(named = "GO", push = true)
    //                            ^ warning: [fsm:stack-grows] "GO / open -> Shut or Wide" of Shut
    // | pushes an entry, and it is taken again before that is popped, so the stack grows each time
    // | round. Return with to = Pop.class, or remove push. It gets there after: GO, GO, if open()
    // | returns Shut.
    Next open() { return null; }
  }

  @State(id = 2)
  @OnEvent(named = "GO", to = Pop.class)
  record Wide() implements Next {}
}
