import dev.detent.annotations.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

@StateMachine(persistent = true)
final class Door {
  @State(id = 1, terminal = true)
  static class Shut {
    final Map<String, Long> visits = Collections.synchronizedMap(new HashMap<>());
    //                      ^ warning: [fsm:lost-field] Shut.visits is final, but what is in the collection can change, and a snapshot does not hold it.
    //                      | Move it to the context. If it may start afresh after a restore, make it transient.
    final int[] last = {0};
    //          ^ warning: [fsm:lost-field] Shut.last is final, but what is in the array can change, and a snapshot does not hold it.
    //          | Move it to the context. If it may start afresh after a restore, make it transient.
    final AtomicInteger knocks;
    //                  ^ warning: [fsm:lost-field] Shut.knocks is final, but what is in the atomic can change, and a snapshot does not hold it.
    //                  | Move it to the context. If it may start afresh after a restore, make it transient.
    final StringBuilder notes = new StringBuilder();
    //                  ^ warning: [fsm:lost-field] Shut.notes is final, but what is in the builder can change, and a snapshot does not hold it.
    //                  | Move it to the context. If it may start afresh after a restore, make it transient.
    static int slams;
    //         ^ warning: [fsm:lost-field] Shut.slams is static and can change, so all machines share it and no snapshot holds it.
    //         | Move it to the context. If it is not a machine's data, make it transient.

    Shut() { this.knocks = new AtomicInteger(); }
  }
}
