import dev.detent.annotations.*;

@StateMachine(initial = Boss.Light.class)
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  @OnDone(to = Heavy.class, push = true)
  static class Light {}

  @State(id = 2)
  @Include(value = Attack.class, idOffset = 20)
  @OnDone(to = Pop.class)
  static class Heavy {}
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  @After(value = 1, to = Pop.class)
  //^ warning: [fsm:never-taken] "after 1 ms -> Pop" of Light.WindUp is never taken, because the stack never has an
  //| entry for it. Add push = true to a transition that leads to Light.WindUp, or name the target. It is there from
  //| the start.
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}
}
