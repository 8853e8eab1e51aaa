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
  @When(guard = "ready", to = Over.class)
  //            ^ error: [fsm:unknown-guard] WindUp has no guard "ready". A @Subchart class is not searched. Move the
  //            | method to Light, which includes Attack, or to the state itself.
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}

  static boolean ready() { return true; }
}
