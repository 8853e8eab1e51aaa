import dev.detent.annotations.*;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  sealed interface Event {}
  record Push() implements Event {}
  record Pull() implements Event {}

  @OnEnter static void hang(Event event) {}
  //^ warning: [fsm:null-event] Door.hang() always gets null for its Event, because Door is only
  //| entered at the start. Remove the parameter, and keep what the hook needs in the context.

  @State(id = 1)
  @OnEvent(value = Push.class, to = Opening.class)
  static class Shut {
    @OnEnter void latch(Push push) {}
    //^ warning: [fsm:null-event] Shut.latch() always gets null for its Push, because Shut is only
    //| entered at the start or on Pull. Take one of those events instead, or remove the parameter.

    @OnExit void unlatch(Pull pull) {}
    //^ warning: [fsm:null-event] Shut.unlatch() always gets null for its Pull, because Shut is only
    //| exited on Push or when the machine finishes. Take one of those events instead, or remove the
    //| parameter.
  }

  @State(id = 2)
  @When(to = Wide.class)
  static class Opening {}

  @State(id = 3)
  @OnEvent(value = Pull.class, to = Shut.class)
  static class Wide {
    @OnEnter void bump(Push push) {}
    //^ warning: [fsm:null-event] Wide.bump() always gets null for its Push, because Wide is only
    //| entered by the @When of Opening. Remove the parameter, and keep what the hook needs in the
    //| context.
  }
}
