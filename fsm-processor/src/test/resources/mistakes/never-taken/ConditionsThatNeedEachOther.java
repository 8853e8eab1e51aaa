import dev.detent.annotations.After;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

@StateMachine(initial = Door.Opening.class)
final class Door {
  @State(id = 1, parallel = true) @OnDone(to = Wide.class) @After(value = 50, to = Wide.class)
  static class Opening {
    @State(id = 2, initial = Left.LeftShut.class) static class Left {
      @State(id = 3) @When(in = Right.RightWide.class, to = LeftWide.class) static class LeftShut {}
//                                             ^ warning: [fsm:never-taken] "when [in RightWide] ->
// | LeftWide" of LeftShut is never taken, because RightWide is never active together with LeftShut.
// | Name other states in its in, or remove it. It is there from the start.
      @State(id = 4, terminal = true) static class LeftWide {}
    }

    @State(id = 5, initial = Right.RightShut.class) static class Right {
      @State(id = 6) @When(in = Left.LeftWide.class, to = RightWide.class) static class RightShut {}
      @State(id = 7, terminal = true) static class RightWide {}
    }
  }

  @State(id = 8, terminal = true) static class Wide {}
}
