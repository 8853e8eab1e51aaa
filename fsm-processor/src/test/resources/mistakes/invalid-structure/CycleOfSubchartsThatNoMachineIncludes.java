import dev.detent.annotations.*;

@Subchart
final class Attack {
  @State(id = 1) @Include(Feint.class) static class WindUp {}
}

@Subchart
final class Feint {
  @State(id = 1) @Include(Attack.class) static class Again {}
  //                            ^ error: [fsm:invalid-structure] Again cannot include Attack, which would contain
  //                            | itself. Remove this @Include.
}
