import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Wide.class)
final class Door {
  @State(id = 1) @After(value = 86_400_000, to = Shut.class) static class Wide {
    @After(value = 1, repeat = true) void look() {}
  }

  @State(id = 2, terminal = true) static class Shut {}
}
