package dev.detent.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.runtime.Snapshot.Timer.SPENT;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.Snapshot.Timer;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.runner.ManualClock;
import dev.detent.runtime.runner.Runner;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Saved;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Each stored timer is written as an earlier release would have saved it. */
class TimerIdentityTest {
  private static final long AFRESH = 5_000;

  @StateMachine(initial = Quote.Named.class, persistent = true)
  static final class Quote {
    @State(id = 1)
    @After(value = AFRESH, unit = TimeUnit.NANOSECONDS, id = "expiry", to = Unnamed.class)
    static final class Named {}

    @State(id = 2)
    @After(value = AFRESH, unit = TimeUnit.NANOSECONDS, to = Lapsed.class)
    static final class Unnamed {}

    @State(id = 3, terminal = true, formerIds = 30)
    static final class Lapsed {}
  }

  private static final String SAME_DELAY = Duration.ofNanos(AFRESH).toString();

  private static Snapshot<Void> holding(Timer timer) {
    return Snapshot.<Void>of("QuoteMachine", List.of(timer.state())).withTimers(List.of(timer));
  }

  private static long restored(int state, String delay, String effect, long remaining) {
    return QuoteMachine.builder()
        .restore(holding(new Timer(state, delay, effect, remaining)))
        .nanosToNextTimeout();
  }

  @Test
  void theIdIsInTheChartAndTheSnapshot() {
    assertThat(QuoteMachine.chart().transitions().get(0).timerId()).hasValue("expiry");
    assertThat(QuoteMachine.chart().transitions().get(1).timerId()).isEmpty();
    assertThat(QuoteMachine.start().snapshot().timers())
        .containsExactly(new Timer(1, "PT0.000005S", "-> 2 #expiry", AFRESH));
    assertThat(QuoteMachine.start().snapshot().timers().get(0).id()).hasValue("expiry");
  }

  @Test
  void aTimerWithAnIdIsRecognisedWhateverElseChanged() {
    assertThat(restored(1, "PT1H", "/ remind #expiry", 7)).isEqualTo(7);
    assertThat(restored(1, "PT1H", "/ remind #expiry", SPENT)).isEqualTo(SPENT);
  }

  @Test
  void anotherIdIsAnotherTimer() {
    assertThrows(SnapshotMismatchException.class, () -> restored(1, SAME_DELAY, "-> 2 #old", 7));
    assertThat(restored(1, SAME_DELAY, "-> 2 #old", SPENT)).isEqualTo(AFRESH);
  }

  @Test
  void anIdMayBeAddedOrRemovedOnlyIfNothingElseChanges() {
    assertThat(restored(1, SAME_DELAY, "-> 2", 7)).isEqualTo(7);
    assertThat(restored(2, SAME_DELAY, "-> 3 #expiry", 7)).isEqualTo(7);
    assertThrows(SnapshotMismatchException.class, () -> restored(1, "PT1H", "-> 2", 7));
    assertThrows(SnapshotMismatchException.class, () -> restored(1, SAME_DELAY, "-> 3", 7));
    assertThrows(SnapshotMismatchException.class, () -> restored(2, "PT1H", "-> 3 #expiry", 7));
  }

  @Test
  void spentNeverPassesToATimerWithAnotherTarget() {
    for (String effect : List.of("/ remind", "-> 1", "-> pop", "-> 3, 1")) {
      assertThat(restored(2, SAME_DELAY, effect, SPENT)).isEqualTo(AFRESH);
    }
  }

  @Test
  void spentStaysWithTheSameTargetEvenUnderAFormerId() {
    assertThat(restored(2, SAME_DELAY, "[unpaid] -> 3", SPENT)).isEqualTo(SPENT);
    assertThat(restored(2, SAME_DELAY, "[unpaid] -> 30", SPENT)).isEqualTo(SPENT);
  }

  @Test
  void aRunningTimerKeepsItsDeadlineWhenItsTargetChanges() {
    assertThat(restored(2, SAME_DELAY, "-> 1", 7)).isEqualTo(7);
  }

  @Test
  void addingATimerResumesOneMachineUnderARunnerAndADriver() {
    Snapshot<Void> older = Snapshot.of("QuoteMachine", List.of(1));
    List<Set<?>> resumed = new ArrayList<>();
    var listener =
        new MachineListener<StateKey, Object>() {
          @Override
          public void onResume(Set<? extends StateKey> states) {
            resumed.add(states);
          }
        };
    Instant later = Instant.EPOCH.plusSeconds(9);

    Runner.builder(QuoteMachine.builder().listener(listener), Runnable::run)
        .clock(new ManualClock())
        .restore(older, Duration.ofSeconds(9))
        .close();
    var result =
        Driver.of((Void none) -> QuoteMachine.builder().listener(listener))
            .catchUp(new Saved<>(older, null, Instant.EPOCH), later);

    assertThat(resumed).hasSize(2);
    assertThat(result.deadline()).hasValue(later.plusNanos(AFRESH));
  }
}
