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
  //          ^ error: [fsm:duplicate-id] WindUp uses the id 1, which Over already has. Give each its own; 2 is free.
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 1, terminal = true)
  static class Over {}
}
