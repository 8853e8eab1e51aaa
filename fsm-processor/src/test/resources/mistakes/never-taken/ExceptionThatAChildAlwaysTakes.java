import dev.detent.annotations.*;
import java.io.*;

@StateMachine
final class Door {
  @OnError(IOException.class) void report() {}
  //^ warning: [fsm:never-taken] "error IOException / report" of Door is never taken, because a
// | descendant always wins, as "error Exception / brake" of Moving does. Remove that one, or give
// | it this one's work and remove this one. It is there from the start.

  @State(id = 1) static class Moving {
    @OnUpdate void drive() {}

    @OnError void brake() {}
  }
}
