import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  //                     ^ error: [fsm:invalid-structure] Attack is included, but has no @Subchart. Add that, or name
  //                     | another class.
  @OnDone(to = Heavy.class)
  static class Light {}

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @OnDone(in = Attack.Over.class, to = Heavy.class)
  @OnDone(to = Light.class)
  static class Heavy {}
}

final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
