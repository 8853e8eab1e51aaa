import dev.detent.annotations.*;
import java.io.*;

@StateMachine(initial = Door.Shut.class)
@OnError(to = Door.Shut.class)
final class Door {
  @State(id = 1) static class Shut {
    @After(value = 50, to = Wide.class) void open() {}
  }

  @State(id = 2) static class Wide {}
  //^ warning: [fsm:dead-end] Nothing leaves Wide, and it handles nothing. Add a transition, or mark
// | it terminal = true.
}
