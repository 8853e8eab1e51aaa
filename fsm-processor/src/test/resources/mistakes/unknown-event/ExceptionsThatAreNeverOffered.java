import dev.detent.annotations.*;
import java.io.*;

@StateMachine
final class Door {
  @State(id = 1) static class Moving {
    @OnUpdate void drive() {}

    @OnError({IOException.class, AssertionError.class}) void brake(IOException cause) {}
//                                             ^ error: [fsm:unknown-event] AssertionError is not an
// | Exception, and @OnError is offered nothing else. Name Exception or a subclass of it.
    @OnError(dev.detent.runtime.LimitExceededException.class) void rest() {}
//                                                    ^ error: [fsm:unknown-event]
// | LimitExceededException is never offered to @OnError. Catch it where the machine is called.
    @OnError({}) void shrug(Exception cause) {}
//           ^ error: [fsm:unknown-event] This @OnError names no exception. Name one, or remove
// | value to take any Exception.
  }
}
