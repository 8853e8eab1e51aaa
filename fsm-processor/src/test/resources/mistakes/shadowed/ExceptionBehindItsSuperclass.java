import dev.detent.annotations.*;
import java.io.*;

@StateMachine
final class Door {
  @State(id = 1) static class Moving {
    @OnUpdate void drive() {}

    @OnError void brake() {}
    @OnError(value = IOException.class, order = 1) void reverse() {}
//  ^ error: [fsm:shadowed] "error IOException / reverse" of Moving is never taken, because "error
// | Exception / brake" comes first and has no guard. Give that one a guard or a higher order, or
// | remove this one.
  }
}
