import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @OnDone(to = Heavy.class)
  static class Light {}

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @OnDone(to = Light.class)
  static class Heavy {}
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  @Include(value = Feint.class, idOffset = 100)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}

@Subchart
final class Feint {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 100)
  //                     ^ error: [fsm:invalid-structure] Again cannot include Attack, which would contain itself.
  //                     | Remove this @Include.
  static class Again {}
}
