import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @When(guard = "slips", to = Attack.Missed.class)
  @OnDone(to = Heavy.class)
  static class Light {
    boolean slips() { return false; }
  }

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @Allow("unreachable")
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

  @State(id = 3, terminal = true) static class Missed {}
}
