import dev.detent.annotations.*;
import java.util.function.Consumer;

@StateMachine(events = String.class, context = Consumer.class)
final class Door {
  @State(id = 1)
  @OnEvent(value = String.class, actions = "accept")
  //                                       ^ error: [fsm:bad-signature] Consumer.accept() has a parameter
  //                                       | of type T, but the context is only known to be a Consumer<?>.
  //                                       | Spell out its type arguments in a parameter of a handler, or
  //                                       | use a context class that has none.
  static class Shut {}
}
