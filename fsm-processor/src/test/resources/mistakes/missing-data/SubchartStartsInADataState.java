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
//                               ^ error: [fsm:missing-data] Light.WindUp carries data, but the start enters it, as the
//                               | default of Light, without any. Start in a state without data, or remove data = true.
final class Attack {
  @State(id = 1, data = true)
  @After(value = 5, to = Over.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
