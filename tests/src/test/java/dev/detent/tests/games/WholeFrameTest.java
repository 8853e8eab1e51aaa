package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.tests.games.BruteMachine.StateId;
import dev.detent.tests.support.Log;
import org.junit.jupiter.api.Test;

/** The trap that docs/games.md describes. */
class WholeFrameTest {
  @StateMachine(initial = Brute.Waiting.class, context = Log.class)
  static final class Brute {
    @State(id = 1)
    @When(guard = "ready", to = WindUp.class, polled = true)
    static final class Waiting {}

    @State(id = 2)
    @After(value = 80, to = Strike.class)
    static final class WindUp {
      @OnUpdate
      void warn(Log log) {
        log.add("warn");
      }
    }

    @State(id = 3)
    @After(value = 500, to = Waiting.class)
    static final class Strike {}
  }

  private final Log log = new Log();
  private final BruteMachine brute = BruteMachine.start(log);

  @Test
  void aSlowFrameUsesUpAStateThatItEnters() {
    log.setReady(true);

    brute.update(0.1f); // enters WindUp, then moves the clock by 100 ms

    assertThat(brute.state()).isEqualTo(StateId.STRIKE);
    assertThat(brute.nanosLeft(StateId.STRIKE)).isEqualTo(480_000_000);
    assertThat(log.take()).isEmpty();
  }
}
