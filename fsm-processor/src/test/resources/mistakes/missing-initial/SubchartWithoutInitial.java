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

@Subchart
//^ error: [fsm:missing-initial] Attack has several child states and does not say which to enter. Add initial =
//| WindUp.class, or another of them.
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
