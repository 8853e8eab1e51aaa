import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @OnDone(to = Heavy.class)
  static class Light {
    java.time.Duration windUp() { return java.time.Duration.ZERO; }
  }

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @OnDone(to = Light.class)
  static class Heavy {}
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(delay = "windUp", to = Over.class)
  //             ^ error: [fsm:unknown-action] WindUp has no delay method "windUp". Add Duration windUp() to Heavy,
  //             | which includes Attack, or to the state itself.
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
