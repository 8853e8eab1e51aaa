import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  //^ error: [fsm:invalid-structure] Quick does not inherit this @Include, because each copy needs its own idOffset.
  //| Put @Include on Quick itself.
  @OnDone(to = Heavy.class)
  static class Light {}

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @OnDone(to = Light.class)
  static class Heavy {}

  @State(id = 3) static class Quick extends Light {}
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
