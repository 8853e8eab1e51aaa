import dev.detent.annotations.*;
import java.io.*;

@StateMachine(initial = Door.Shut.class)
final class Door {
  @State(id = 1) static class Shut {
  //^ warning: [fsm:stuck] Once the machine is in Shut, it can no longer finish: "after 50 ms / open
// | -> Wide" of Shut does not repeat, so it is spent if its step fails. Add a way from there to a
// | terminal state, or add @Allow("stuck") if it is meant to stay. It gets there after: wait 50 ms,
// | if open() throws IOException.
    @After(value = 50, to = Wide.class) void open() {}

    @OnError(IOException.class) void log() {}
  }

  @State(id = 2, terminal = true) static class Wide {}
}
