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
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}

  @State(id = 3)
  static class Flee {
    @After(3) Boss.Light flee() { return new Boss.Light(); }
    //^ error: [fsm:bad-signature] Flee.flee() may return Light, which is not a state of Attack, so the machine could
    //| not tell where to go. Make it one, or return a type that leaves it out.
  }
}
