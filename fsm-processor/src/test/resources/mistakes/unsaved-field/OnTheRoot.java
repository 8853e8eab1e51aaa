import dev.detent.annotations.OnEnter;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(persistent = true)
final class Door {
  int knocks;
  //  ^ error: [fsm:unsaved-field] Door.knocks can change, but a snapshot does not hold it. Move it
  // | to the context. If it never changes, make it final; if it may
  // | start afresh after a restore, transient.

  @OnEnter void install() {}

  @State(id = 1) static class Shut {}
}
