package dev.detent.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.runner.ManualClock;
import dev.detent.runtime.runner.Runner;
import dev.detent.tests.snapshot.ClaimMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The snapshots made by hand stand for a release in which those leaves were not terminal. */
class CompletionOnRestoreTest {
  @StateMachine(
      initial = Claim.Checks.class,
      events = Signal.class,
      context = Log.class,
      persistent = true)
  @SuppressWarnings("fsm:unused-event")
  static final class Claim {
    @State(id = 1, parallel = true)
    @OnDone(to = Payout.class)
    static final class Checks {
      @State(id = 2, initial = Papers.Missing.class)
      static final class Papers {
        @State(id = 3)
        @OnEvent(named = "NEXT", to = Filed.class)
        static final class Missing {}

        @State(id = 4, terminal = true)
        static final class Filed {}
      }

      @State(id = 5, initial = Damage.Unseen.class)
      static final class Damage {
        @State(id = 6)
        @OnEvent(named = "GO", to = Seen.class)
        static final class Unseen {}

        @State(id = 7, terminal = true)
        static final class Seen {}
      }
    }

    @State(id = 8, initial = Payout.Due.class)
    @OnDone(guard = "ready", to = Closed.class)
    @OnEvent(named = "BACK", to = Checks.class)
    static final class Payout {
      @State(id = 9)
      @After(value = 60_000, to = Paid.class)
      static final class Due {}

      @State(id = 10, terminal = true, formerIds = 20)
      static final class Paid {}
    }

    @State(id = 11, terminal = true, formerIds = 21)
    static final class Closed {}
  }

  private final Log log = new Log();

  private static Snapshot<Signal> storedIn(Integer... leaves) {
    return Snapshot.of("ClaimMachine", List.of(leaves));
  }

  private ClaimMachine restore(Snapshot<Signal> snapshot) {
    return ClaimMachine.builder(log).listener(log).restore(snapshot);
  }

  @Test
  void aLeafThatBecameTerminalCompletesItsRegionsAtTheNextCallAndNoSooner() {
    ClaimMachine machine = restore(storedIn(4, 7));
    assertThat(log.take()).isEmpty();

    machine.advanceNanos(0);

    assertThat(machine.state()).isEqualTo(StateId.DUE);
  }

  @Test
  void theCompletionComesBeforeTheEventThatRunsTheMachine() {
    assertThat(restore(storedIn(4, 7)).fire(BACK)).isEqualTo(Outcome.HANDLED);
  }

  @Test
  void aRootThatBecameCompleteFinishesWithItsExits() {
    for (int id : List.of(11, 21)) {
      ClaimMachine machine = restore(storedIn(id));

      machine.update(0);

      assertThat(log.take()).containsExactly("exit CLOSED", "finish").inOrder();
    }
  }

  @Test
  void aLeafMergedIntoATerminalStateCompletesUnderAGuardToo() {
    log.setReady(true);
    ClaimMachine machine = restore(storedIn(20));

    machine.advanceNanos(0);

    assertThat(machine.state()).isEqualTo(StateId.CLOSED);
  }

  @Test
  void savingAgainBeforeTheMachineHasRunKeepsTheCompletionDue() {
    log.setReady(true);
    for (int id : List.of(20, 21)) {
      ClaimMachine machine = restore(restore(storedIn(id)).snapshot());

      machine.advanceNanos(0);

      assertThat(log.take()).contains("finish");
    }
  }

  @Test
  void aCompletionThatItsGuardRefusedIsNotOfferedAgain() {
    ClaimMachine resting = ClaimMachine.builder(log).resumeIn(StateId.DUE);
    resting.advance(ofSeconds(60));
    Snapshot<Signal> saved = resting.snapshot();
    log.setReady(true);

    assertThat(saved.completed()).containsExactly(8);
    // As saved, with its terminal state since merged into another, and as release 0.1.0 saved it.
    for (Snapshot<Signal> snapshot : List.of(saved, saved.withActive(List.of(20)), storedIn(10))) {
      ClaimMachine machine = restore(snapshot);
      machine.advanceNanos(0);
      assertThat(machine.state()).isEqualTo(StateId.PAID);
    }
  }

  @Test
  void norIsOneWhoseStepFailed() {
    ClaimMachine failed = ClaimMachine.builder(log).listener(log).start();
    failed.fire(NEXT);
    log.failAt("enter DUE");
    assertThrows(ArithmeticException.class, () -> failed.fire(GO));

    ClaimMachine machine = restore(failed.snapshot());
    machine.advanceNanos(0);

    assertThat(machine.isIn(StateId.CHECKS)).isTrue();
  }

  @Test
  void timersThatTheCompletionStartsDoNotCountTheDowntime() {
    ManualClock clock = new ManualClock();
    try (var runner =
        Runner.builder(ClaimMachine.builder(log), Runnable::run)
            .clock(clock)
            .restore(storedIn(4, 7), ofDays(3))) {
      assertThat(runner.call(ClaimMachine::nextTimeout).join()).hasValue(ofSeconds(60));
    }
  }
}
