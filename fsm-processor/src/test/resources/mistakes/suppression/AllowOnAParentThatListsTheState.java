import dev.detent.annotations.*;

@StateMachine(initial = Door.Closed.class)
final class Door {
  @State(id = 1, states = Parts.Shut.class)
  @Allow("dead-end")
  static class Closed {}

  static class Parts {
    @State(id = 2) static class Shut {}
  }

  @State(id = 3, terminal = true)
  //^ warning: [fsm:unreachable] No path from the start leads to Gone. Add a transition to it that can be taken, or remove it.
  static class Gone {}
}
