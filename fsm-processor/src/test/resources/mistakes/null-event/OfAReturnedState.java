import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  sealed interface Event {}
  record Push() implements Event {}
  record Knock() implements Event {}

  sealed interface Next {}

  @State(id = 1)
  @OnEvent(Knock.class)
  record Shut() implements Next {
    @OnEvent
    Next open(Push push) { return this; }
  }

  @State(id = 2, data = true, terminal = true)
  record Wide(int angle) implements Next {
    @OnEnter
    //^ warning: [fsm:null-event] Wide.greet() always gets null for its Knock, because Wide is only
    // | entered on Push. Take one of those events instead, or remove the parameter.
    void greet(Knock knock) {}
  }
}
