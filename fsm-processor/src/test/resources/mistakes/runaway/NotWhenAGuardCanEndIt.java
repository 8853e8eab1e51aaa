import dev.detent.annotations.OnDone;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Swinging.class)
final class Door {
  @State(id = 1)
  @OnDone(to = Swinging.class)
  @OnDone(guard = "tired", to = Shut.class)
  static class Swinging {
    boolean tired() { return true; }

    @State(id = 2, terminal = true) static class Swung {}
  }

  @State(id = 3, terminal = true) static class Shut {}
}
