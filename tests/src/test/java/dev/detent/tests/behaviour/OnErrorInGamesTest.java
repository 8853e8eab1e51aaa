package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnFixedUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.tests.behaviour.MortarMachine.StateId;
import dev.detent.tests.support.Log;
import org.junit.jupiter.api.Test;

class OnErrorInGamesTest {
  private static final long SECOND = 1_000_000_000;

  private final Log log = new Log();
  private final MortarMachine mortar = MortarMachine.start(log);

  @StateMachine(
      initial = Mortar.Aiming.class,
      context = Log.class,
      fixedClock = true,
      persistent = true)
  static final class Mortar {
    @OnError
    void shrug(Log log) {
      log.add("shrug");
    }

    @State(id = 1, timed = true)
    @After(value = 2000, to = Firing.class)
    @When(guard = "ready", to = Firing.class)
    static final class Aiming {
      @OnEnter
      void load(Log log) {
        log.add("load");
      }

      @OnFixedUpdate
      void track(Log log) {
        log.add("track");
      }
    }

    @State(id = 2)
    @After(value = 1000, to = Aiming.class)
    static final class Firing {
      @OnEnter
      void bang(Log log) {
        log.add("bang");
      }
    }
  }

  @Test
  void theFixedClockMovesOnAfterAHookHasFailed() {
    log.failAt("track");

    mortar.fixedUpdate(0.5f);

    assertThat(log.take()).containsExactly("load", "track", "shrug").inOrder();
    assertThat(mortar.nanosIn(StateId.AIMING)).isEqualTo(SECOND / 2);
  }

  @Test
  void aFailedTimerLeavesTheTimeInItsStateRunningAndStaysSpentInACheckpoint() {
    log.failAt("bang");
    mortar.fixedUpdate(3);
    var checkpoint = mortar.newCheckpoint();
    mortar.saveTo(checkpoint);

    mortar.restart();
    mortar.loadFrom(checkpoint);

    assertThat(mortar.nanosIn(StateId.AIMING)).isEqualTo(3 * SECOND);
    assertThat(mortar.nanosLeft(StateId.AIMING)).isEqualTo(-1);
  }

  @Test
  void aRestartTriesAFailedWhenAgainInTheSameCall() {
    log.setReady(true);
    log.failAt("bang");
    log.when("shrug", mortar::restart);

    mortar.update(0);

    assertThat(mortar.state()).isEqualTo(StateId.FIRING);
  }

  @Test
  void aFailedRestartIsNotOffered() {
    log.failAt("load");

    assertThrows(ArithmeticException.class, mortar::restart);

    assertThat(mortar.isFinished()).isTrue();
    assertThat(log.take()).doesNotContain("shrug");
  }
}
