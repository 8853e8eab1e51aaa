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

  static boolean slips() { return false; }
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1)
  @After(value = 5, to = Over.class)
  @When(guard = "slips", to = Fallen.class)
  static class WindUp {}

  @State(id = 2, terminal = true)
  static class Over {}

  @State(id = 3) @After(value = 1, to = Fallen.class) static class Fallen {}
  //^ warning: [fsm:stuck] Once the machine is in Heavy.Fallen, Heavy can neither complete nor be left: nothing leads
  //| on from there. Add a way from there to a terminal state or out of Heavy, or add @Allow("stuck") if it is meant to
  //| stay. It gets there after: wait 5 ms, if "slips" is false then true.
}
