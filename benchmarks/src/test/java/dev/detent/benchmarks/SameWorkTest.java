package dev.detent.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SameWorkTest {
  static Stream<Arguments> contenders() {
    return Arrays.stream(Work.values())
        .filter(work -> work.isPlayed() && work.contenders().contains(Contender.SWITCH))
        .flatMap(
            work ->
                work.contenders().stream()
                    .filter(contender -> contender != Contender.SWITCH)
                    .map(contender -> Arguments.of(work, contender)));
  }

  @ParameterizedTest
  @MethodSource("contenders")
  void everyContenderKeepsTheSameCountersAsTheHandWrittenSwitch(Work work, Contender contender) {
    int events = work == Work.WIDE ? 64 : PlayBenchmark.BATCH;
    OrderedCounters byHand = new OrderedCounters();
    OrderedCounters counters = new OrderedCounters();
    Trial expected = work.trial(Contender.SWITCH, events, byHand);
    Trial actual = work.trial(contender, events, counters);
    Counters.Totals atStart = byHand.totals();
    assertThat(counters.totals()).isEqualTo(atStart);

    // Ten seconds of frames take every enemy through all its states. The others have a head start.
    int passes =
        switch (work) {
          case TICK -> 600;
          case AGENTS, CROWD -> 60;
          default -> 1;
        };
    int step = passes > 1 ? expected.length() : 1;
    for (int pass = 0; pass < passes; pass++) {
      for (int i = 0; i < expected.length(); i += step) {
        expected.player().play(i, i + step);
        actual.player().play(i, i + step);
        assertThat(counters.totals()).isEqualTo(byHand.totals());
        // Other libraries have their own order, such as an action before the exit.
        if (contender == Contender.DETENT) {
          assertWithMessage("the order of hooks").that(counters.order).isEqualTo(byHand.order);
        }
      }
    }

    assertThat(counters.totals().entries()).isGreaterThan(atStart.entries());
  }

  @Test
  void theSameHooksInAnotherOrderAreToldApart() {
    OrderedCounters first = new OrderedCounters();
    OrderedCounters second = new OrderedCounters();

    first.exit(1);
    first.enter(1);
    second.enter(1);
    second.exit(1);

    assertThat(second.totals()).isEqualTo(first.totals());
    assertThat(second.order).isNotEqualTo(first.order);
  }

  @Test
  void checkpointsAndSnapshotsBringBackTheSameStates() {
    Trial checkpoints = Work.ROLLBACK_CHECKPOINT.trial(Contender.DETENT, 32);
    Trial snapshots = Work.ROLLBACK_SNAPSHOT.trial(Contender.DETENT, 32);
    Set<Long> states = new HashSet<>();

    for (int i = 0; i < checkpoints.length(); i++) {
      long before = snapshots.counters().totals().entries();
      checkpoints.player().play(i, i + 1);
      snapshots.player().play(i, i + 1);
      assertThat(checkpoints.counters().totals()).isEqualTo(snapshots.counters().totals());
      states.add(snapshots.counters().totals().entries() - before);
    }

    assertThat(states.size()).isAtLeast(3);
  }

  @Test
  void enumAndRecordDoorsDoTheSameWork() {
    Trial enums = Work.DOOR_ENUM.trial(Contender.DETENT, PlayBenchmark.BATCH);
    Trial records = Work.DOOR_RECORD.trial(Contender.DETENT, PlayBenchmark.BATCH);

    enums.player().play(0, enums.length());
    records.player().play(0, records.length());

    assertThat(records.counters().totals()).isEqualTo(enums.counters().totals());
  }

  @ParameterizedTest
  @EnumSource(names = {"DOOR_ENUM", "DOOR_RECORD", "NESTED", "REGIONS", "WIDE"})
  void aQuarterOfTheEventsAreUnhandledOnEveryReplay(Work work) {
    Trial trial = work.trial(Contender.SWITCH, PlayBenchmark.BATCH);

    int first = unhandled(trial);
    int second = unhandled(trial);

    assertThat((double) first / trial.length()).isWithin(0.03).of(0.25);
    assertThat(second).isEqualTo(first);
  }

  private static int unhandled(Trial trial) {
    int count = 0;
    for (int i = 0; i < trial.length(); i++) {
      Counters.Totals before = trial.counters().totals();
      trial.player().play(i, i + 1);
      count += trial.counters().totals().equals(before) ? 1 : 0;
    }
    return count;
  }
}
