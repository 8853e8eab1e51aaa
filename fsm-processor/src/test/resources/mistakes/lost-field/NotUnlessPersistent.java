import dev.detent.annotations.*;

@StateMachine
final class Door {
  @State(id = 1, terminal = true)
  static class Shut { static int slams; final int[] last = {0}; }
}
