package dev.detent.tests.runner;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.runtime.Outcome;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.runner.Runner;
import dev.detent.tests.runner.Fetch.Cancel;
import dev.detent.tests.runner.Fetch.Load;
import dev.detent.tests.runner.Fetch.Loaded;
import dev.detent.tests.runner.Fetch.Reload;
import dev.detent.tests.runner.FetchMachine.StateId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunnerTimerTest extends FetchRig {
  @Test
  void aTimerFiresByItselfCountingFromItsEntry() {
    runner = builder().start();
    passSeconds(100);
    fire(new Load());

    passSeconds(9);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void aTimerThatIsRestartedCountsFromTheNewEntry() {
    runner = builder().resumeIn(StateId.LOADING.id());
    passSeconds(6);
    fire(new Reload());

    passSeconds(9);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void aShorterTimerBringsTheAlarmForward() {
    runner = builder().resumeIn(StateId.RESTING.id());
    fire(new Load());

    passSeconds(10);

    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void anEventDoesNotOvertakeATimerThatWasDueWhenItArrived() {
    runner = builder().resumeIn(StateId.LOADING.id());
    clock.advance(Duration.ofSeconds(10));

    assertThat(fire(new Loaded("late"))).isEqualTo(Outcome.UNHANDLED);
    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void anEventThatArrivedInTimeBeatsTheTimerHoweverLongItWaited() {
    runner = builder().resumeIn(StateId.LOADING.id());
    var inTime = runner.send(new Loaded("in time"));

    clock.advance(Duration.ofSeconds(10));

    assertThat(await(inTime)).isEqualTo(Outcome.HANDLED);
    assertThat(log.lines).containsExactly("loaded in time");
  }

  @Test
  void aTimerThatAnEventOvertookFiresStraightAfterIt() {
    runner = builder().resumeIn(StateId.LOADING.id());
    var handled = runner.send(new Fetch.Run(() -> log.lines.add("event")));

    clock.advance(Duration.ofSeconds(15));
    await(handled);

    assertThat(log.lines).containsExactly("event", "gave up").inOrder();
  }

  @Test
  void aStateEnteredByAnEventThatWaitedGetsItsFullTime() {
    runner = builder().resumeIn(StateId.LOADING.id());
    var cancel = runner.send(new Cancel());
    clock.advance(Duration.ofSeconds(100));
    await(cancel);

    passSeconds(29);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("rested");
  }

  @Test
  void aFailedTimerIsReportedAndRetriedAfterGrowingPauses() {
    log.timeoutsToFail = 5;
    List<Long> failedAt = new ArrayList<>();
    runner =
        builder()
            .backOff(Duration.ofSeconds(1), Duration.ofSeconds(4))
            .onFailure(failure -> failedAt.add(Duration.ofNanos(clock.nanoTime()).toSeconds()))
            .resumeIn(StateId.LOADING.id());

    passSeconds(25);

    assertThat(failedAt).containsExactly(10L, 11L, 13L, 17L, 21L).inOrder();
    assertThat(log.lines).containsExactly("gave up");
    passSeconds(15);
    assertThat(log.lines).containsExactly("gave up", "rested").inOrder();
  }

  @Test
  void eventsAreHandledDuringThePauseAndDoNotHastenTheRetry() {
    log.timeoutsToFail = 1;
    runner = builder().resumeIn(StateId.LOADING.id());
    passSeconds(10);

    assertThat(fire(new Fetch.Run(() -> {}))).isEqualTo(Outcome.HANDLED);

    assertThat(log.timeoutsTried).isEqualTo(1);
    assertThat(failures).hasSize(1);
    assertThat(failures.get(0)).hasMessageThat().isEqualTo("timeout 1");
  }

  @Test
  void aStateEnteredAfterALongFailureGetsItsFullTime() {
    log.timeoutsToFail = Integer.MAX_VALUE;
    runner = builder().resumeIn(StateId.LOADING.id());
    passSeconds(100);

    fire(new Cancel());

    passSeconds(29);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("rested");
  }

  @Test
  void noTimerFiresAfterClosing() {
    runner = builder().resumeIn(StateId.LOADING.id());
    await(runner.closeAsync());

    passSeconds(60);

    assertThat(log.lines).isEmpty();
  }

  @Test
  void aRestoredTimerHasWhatTheSnapshotAndTheDowntimeLeft() {
    runner = builder().resumeIn(StateId.LOADING.id());
    passSeconds(4);
    Snapshot<Fetch.Event> snapshot = await(runner.call(FetchMachine::snapshot));
    await(runner.closeAsync());

    runner = builder().restore(snapshot, Duration.ofSeconds(3));

    passSeconds(2);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void timersThatFellDueInTheDowntimeFireInOrder() {
    var snapshot = FetchMachine.builder(log).resumeIn(StateId.LOADING).snapshot();

    runner = builder().restore(snapshot, Duration.ofDays(1_000_000));
    runTurns();

    assertThat(log.lines).containsExactly("gave up", "rested").inOrder();
  }

  @Test
  void aTimerThatTheSnapshotLacksDoesNotCountTheDowntime() {
    Snapshot<Fetch.Event> older = Snapshot.of("FetchMachine", List.of(StateId.LOADING.id()));

    runner = builder().restore(older, Duration.ofDays(1));

    passSeconds(9);
    assertThat(log.lines).isEmpty();
    passSeconds(1);
    assertThat(log.lines).containsExactly("gave up");
  }

  @Test
  void onlyAPersistentMachineCanBeRestored() {
    var builder = Runner.builder(TallyMachine.builder(new Tally.Counts()), turns::add);
    Snapshot<Tally.Add> snapshot = Snapshot.of("TallyMachine", List.of(1));

    var refusal =
        assertThrows(IllegalStateException.class, () -> builder.restore(snapshot, Duration.ZERO));

    assertThat(refusal).hasMessageThat().contains("persistent = true");
  }
}
