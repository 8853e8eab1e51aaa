import dev.detent.annotations.*;
import java.io.*;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { PUSH }

  @State(id = 1) static class Moving {
    @OnEvent void drive(Event event) {}

    @OnError void brake(Event event) {}
//  ^ error: [fsm:bad-signature] Moving.brake() has a parameter of type Event, which the machine
// | cannot supply there. It can take the exception or Step<Event>.
  }
}
