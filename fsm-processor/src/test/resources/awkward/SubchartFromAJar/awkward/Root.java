package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import java.time.Duration;
import parts.Retry;

@StateMachine(initial = Root.Connect.class)
final class Root {
  static Duration pause() {
    return Duration.ofSeconds(1);
  }

  @State(id = 1)
  @Include(value = Retry.class, idOffset = 100)
  @OnDone(in = Retry.Worked.class, to = Send.class)
  static final class Connect {
    private int tries;

    boolean works() {
      return ++tries == 2;
    }
  }

  @State(id = 2)
  @Include(value = Retry.class, idOffset = 200)
  @OnDone(to = Connect.class)
  static final class Send {
    boolean works() {
      return false;
    }
  }

  static void check() {
    RootMachine machine = RootMachine.start();
    assertThat(machine.state()).isEqualTo(RootMachine.StateId.CONNECT_PAUSE_WAITING);

    machine.advance(Duration.ofSeconds(1));

    assertThat(machine.state()).isEqualTo(RootMachine.StateId.SEND_PAUSE_WAITING);
    assertThat(machine.state().id()).isEqualTo(211);
  }
}
