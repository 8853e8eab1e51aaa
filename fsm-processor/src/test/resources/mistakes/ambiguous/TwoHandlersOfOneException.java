import dev.detent.annotations.*;
import java.io.*;

@StateMachine
final class Door {
  @State(id = 1) static class Moving {
    @OnUpdate void drive() {}

    @OnError({IOException.class, ArithmeticException.class}) void brake() {}
    @OnError(IOException.class) void reverse() {}
//  ^ error: [fsm:ambiguous] Moving has two transitions that tie: "error IOException,
// | ArithmeticException / brake" and "error IOException / reverse". Give one a lower order or a
// | guard, or remove one.
  }
}
