import dev.detent.annotations.*;

@StateMachine
final class Boss {
  @State(id = 1)
  @Include(value = parts.Attack.class, idOffset = 10)
  static class Heavy {}
  //     ^ error: [fsm:unknown-action] WindUp has no delay method "windUp". Add Duration windUp() to Heavy, which
  //     | includes Attack, or to the state itself. (In parts.Attack.WindUp, which is already compiled.)
}
