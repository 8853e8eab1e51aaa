import dev.detent.annotations.*;
import java.io.*;

@StateMachine(initial = Door.Powered.class)
@Never(Door.Dead.class)
//              ^ warning: [fsm:never-unproved] Dead is active after: wait 50 ms, unless what
// | blink() throws prevents it. Use in = ... so that the chart itself rules it out.
final class Door {
  @State(id = 1, parallel = true) @OnError(to = Dead.class) static class Powered {
    @State(id = 2) static class Motor {}

    @State(id = 3) static class Lamp {
      @After(value = 50, repeat = true) void blink() {}
    }
  }

  @State(id = 4, terminal = true) static class Dead {}
}
