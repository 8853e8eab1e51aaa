import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, persistent = true)
final class Door {
  static class Counting {
    private int knocks;
    //          ^ error: [fsm:unsaved-field] Counting.knocks can change, but a snapshot does not
    // | hold it. Move it to the context. If it never changes, make it final; if it may
    // | start afresh after a restore, transient.
  }

  @State(id = 1) static class Shut extends Counting {}
  @State(id = 2) static class Wide extends Counting {}
}
