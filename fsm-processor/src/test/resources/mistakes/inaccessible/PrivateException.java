import dev.detent.annotations.*;
import java.io.*;

@StateMachine
final class Door {
  private static final class Jam extends Exception {
    private static final long serialVersionUID = 1;
  }

  @State(id = 1) static class Moving {
    @OnUpdate void drive() {}

    @OnError(Jam.class) void brake(Jam jam) {}
//              ^ error: [fsm:inaccessible] Jam is private, so DoorMachine cannot reach it. Remove
// | private.
  }
}
