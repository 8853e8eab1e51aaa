import dev.detent.annotations.*;
import java.io.*;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@Never(Door.Forced.class)
//                ^ warning: [fsm:never-unproved] Forced is active after: KICK, unless what open()
// | throws prevents it. Use in = ... so that the chart itself rules it out.
final class Door {
  enum Event { KICK }

  @State(id = 1) @OnEvent(named = "KICK", to = Forced.class) @OnError static class Shut {
    @When(to = Wide.class) void open() {}
  }

  @State(id = 2, terminal = true) static class Wide {}

  @State(id = 3, terminal = true) static class Forced {}
}
