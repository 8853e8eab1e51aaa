import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @OnDone(to = Heavy.class)
  static class Light {}

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 10)
  //                                        ^ error: [fsm:duplicate-id] Heavy.WindUp gets the id 11, which Light.WindUp
  //                                        | already has. Give the @Include of Heavy an idOffset that keeps its copy
  //                                        | clear of all other ids.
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
}
