import dev.detent.annotations.*;

@StateMachine(parallel = true)
@Never({Boss.Legs.Running.class, Attack.Over.class})
//     ^ error: [fsm:never-violated] Arm.Over and Running are active together after: wait 5 ms. Give "after 5 ms ->
//     | Arm.Over" of Arm.WindUp an in that names a state that excludes Running.
final class Boss {
  @State(id = 1)
  @Include(value = Attack.class, idOffset = 10)
  static class Arm {}

  @State(id = 2)
  static class Legs {
    @State(id = 3) @After(value = 9, to = Running.class) static class Running {}
  }
}

@Subchart(initial = Attack.WindUp.class)
final class Attack {
  @State(id = 1) @After(value = 5, to = Over.class) static class WindUp {}
  @State(id = 2, terminal = true) static class Over {}
}
