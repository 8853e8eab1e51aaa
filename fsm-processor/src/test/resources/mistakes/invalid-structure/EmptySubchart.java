import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1) @Include(Attack.class) static class Light {}
  @State(id = 2) @Include(Attack.class) static class Heavy {}
}

@Subchart
//^ error: [fsm:invalid-structure] Attack has no states. Nest @State classes in it, or list them in states.
final class Attack {}
