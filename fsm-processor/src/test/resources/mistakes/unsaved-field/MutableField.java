import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(persistent = true)
final class Door {
  @State(id = 1)
  static class Shut {
    static int doors;
    final int weight = 30;
    transient int draught;
    int knocks;
    //  ^ error: [fsm:unsaved-field] Shut.knocks can change, but a snapshot does not hold it. Move
    // | it to the context. If it never changes, make it final; if it may
    // | start afresh after a restore, transient.
  }
}
