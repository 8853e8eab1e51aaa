package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = StateThatIsAlsoARoot.Event.class, initial = StateThatIsAlsoARoot.Shut.class)
@SuppressWarnings("fsm:stuck")
final class StateThatIsAlsoARoot {
  enum Event { OPEN }

  @State(id = 1, initial = Shut.Locked.class)
  @StateMachine(events = Event.class, initial = Shut.Locked.class)
  static class Shut {
    @State(id = 2) @OnEvent(named = "OPEN", to = Unlocked.class) static class Locked {}
    @State(id = 3, terminal = true) static class Unlocked {}
  }

  static void check() {
    var outer = StateThatIsAlsoARootMachine.start();
    var inner = ShutMachine.start();
    outer.fire(Event.OPEN);
    inner.fire(Event.OPEN);
    assertThat(outer.isFinished()).isFalse();
    assertThat(inner.isFinished()).isTrue();
  }
}
