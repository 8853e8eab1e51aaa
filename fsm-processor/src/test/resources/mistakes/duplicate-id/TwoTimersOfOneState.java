import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class)
final class Door {
  @State(id = 1)
  @After(value = 5, id = "swing", to = Wide.class)
  static class Shut {
    @After(value = 9, id = "swing", order = 1) void creak() {}
    //                     ^ error: [fsm:duplicate-id] Shut has two timers with the id "swing". Give
    // | each its own.
  }

  @State(id = 2)
  @After(value = 5, id = "swing", to = Shut.class)
  static class Wide {}
}
