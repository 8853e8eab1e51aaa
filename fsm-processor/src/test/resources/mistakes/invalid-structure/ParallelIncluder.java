import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @OnDone(to = Heavy.class)
  static class Light {}

  @State(id = 2, parallel = true)
  @Include(value = Attack.class, idOffset = 20)
  //^ error: [fsm:invalid-structure] Heavy takes its children from a subchart, so it cannot have parallel of its own.
  //| Move that to the subchart, or move @Include to a child state.
  @OnDone(to = Light.class)
  static class Heavy {}
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
