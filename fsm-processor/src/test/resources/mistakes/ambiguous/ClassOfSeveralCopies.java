import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
@After(value = 3, to = Attack.Over.class)
//                                ^ error: [fsm:ambiguous] Over could mean the copy in Light or Heavy. Name the state
//                                | that includes it instead: only there and inside the subchart does the class mean
//                                | one copy.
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
}
