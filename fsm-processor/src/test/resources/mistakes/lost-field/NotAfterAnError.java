import dev.detent.annotations.*;
import java.util.*;

@StateMachine(persistent = true)
final class Door {
  @State(id = 1, terminal = true)
  static class Shut {
    final int[] last = {0};
    List<String> guests = new ArrayList<>();
    //           ^ error: [fsm:unsaved-field] Shut.guests can change, but a snapshot does not hold it. Move it to the context:
    //           | making it final would still lose what is in the collection. If it may start afresh after a restore, make it transient.
  }
}
