import dev.detent.annotations.*;

@StateMachine
@Include(Attack.class)
//^ error: [fsm:invalid-structure] Boss is the root, and only a @State can include a subchart. Move @Include to a
//| state.
final class Boss {}

@Subchart
final class Attack {
  @State(id = 1) static class WindUp {}
}
