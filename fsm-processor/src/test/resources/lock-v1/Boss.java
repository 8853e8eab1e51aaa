@StateMachine(
    initial = Boss.Idle.class,
    events = Boss.Event.class,
    persistent = true,
    fixedClock = true)
class Boss {
  enum Event { JAB, SMASH, NEXT }

  sealed interface Choice {}

  @State(id = 5, timed = true)
  @OnEvent(named = "JAB", to = Light.class)
  record Idle() implements Choice {
    @OnEvent(named = "SMASH")
    Choice decide() { return new Heavy(); }
  }

  @State(id = 10)
  @Include(value = Attack.class, idOffset = 100)
  @OnDone(to = Idle.class)
  static class Light {
    @OnError({java.io.IOException.class, Exception.class})
    Broken fail(Exception cause) { return new Broken(cause.toString()); }
  }

  @State(id = 20)
  @Include(value = Attack.class, idOffset = 200)
  @OnDone(to = Idle.class)
  record Heavy() implements Choice {}

  @State(id = 30, data = true, terminal = true)
  record Broken(String cause) {}
}

@Subchart(initial = Attack.WindUp.class)
class Attack {
  @State(id = 1)
  @OnEvent(named = "NEXT", to = Strike.class)
  static class WindUp {}

  @State(id = 2)
  static class Strike {
    @OnEvent(named = "NEXT", to = Recovered.class)
    void hit() {}
  }

  @State(id = 3, terminal = true)
  static class Recovered {}
}
