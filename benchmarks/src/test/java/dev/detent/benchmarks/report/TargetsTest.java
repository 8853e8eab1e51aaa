package dev.detent.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.benchmarks.report.Targets.Status.MET;
import static dev.detent.benchmarks.report.Targets.Status.MISSED;
import static dev.detent.benchmarks.report.Targets.Status.NOT_RUN;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;
import dev.detent.benchmarks.report.Targets.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class TargetsTest {
  private final Results results = new Results();

  @Test
  void eachTargetIsJudgedOnMedians() {
    List.of(3.0, 90.0, 4.0).forEach(ns -> results.add(Work.DOOR_ENUM, Contender.DETENT, ns));
    results.add(Work.DOOR_ENUM, Contender.SWITCH, 2);
    results.add(Work.DOOR_ENUM, Contender.GDX_AI, 12);

    assertThat(Targets.judge(results, Work.DOOR_ENUM))
        .containsExactly(
            new Verdict("at most 1.3x hand-written", "2.00x (1.50 to 45.0)", MISSED),
            new Verdict("2.5x faster than gdx-ai", "3.00x (0.13 to 4.00)", MET),
            new Verdict("10x faster than stateless4j", "", NOT_RUN));
  }

  @Test
  void aChangeOfLoadInMidRunDoesNotFlatterEitherSide() {
    // All takes twice as long until just after the hand-written switch's third turn.
    List.of(2.0, 2.0, 2.0, 1.0, 1.0).forEach(ns -> results.add(Work.TICK, Contender.SWITCH, ns));
    List.of(3.0, 3.0, 1.5, 1.5, 1.5).forEach(ns -> results.add(Work.TICK, Contender.DETENT, ns));

    assertThat(Targets.judge(results, Work.TICK))
        .contains(new Verdict("at most 1.2x hand-written", "1.50x (0.75 to 1.50)", MISSED));
  }

  @Test
  void theBestPeerIsBeatenOnlyOnceEveryPeerHasRun() {
    String target = "15x faster than the best peer";
    results.add(Work.NESTED, Contender.DETENT, 10);
    results.add(Work.NESTED, Contender.SPRING, 9_000);
    assertThat(Targets.judge(results, Work.NESTED))
        .contains(new Verdict(target, "900x, Spring Statemachine", NOT_RUN));

    results.add(Work.NESTED, Contender.SQUIRREL, 140);

    assertThat(Targets.judge(results, Work.NESTED))
        .contains(new Verdict(target, "14.0x, squirrel", MISSED));
  }

  @Test
  void garbageInOneForkOfOneWorkIsAMiss() {
    for (Work work : List.of(Work.TICK, Work.TIMERS, Work.CREATE)) {
      results.add(work, Contender.DETENT, 1);
      results.addGarbage(work, Contender.DETENT, work == Work.CREATE ? 40 : 0.0001);
    }
    assertThat(Targets.noGarbage(results)).isEqualTo(new Verdict("no garbage", "0.00 B", MET));

    List.of(16.0, 0.0).forEach(b -> results.addGarbage(Work.TIMERS, Contender.DETENT, b));

    assertThat(Targets.noGarbage(results))
        .isEqualTo(new Verdict("no garbage", "16.0 B (Timers)", MISSED));
  }

  @Test
  void checkpointsAreJudgedAgainstSnapshotsWhichMayMakeGarbage() {
    results.add(Work.ROLLBACK_CHECKPOINT, Contender.DETENT, 100);
    results.addGarbage(Work.ROLLBACK_CHECKPOINT, Contender.DETENT, 0);
    results.add(Work.ROLLBACK_SNAPSHOT, Contender.DETENT, 1_900);
    results.addGarbage(Work.ROLLBACK_SNAPSHOT, Contender.DETENT, 5_000);

    assertThat(Targets.judge(results, Work.ROLLBACK_CHECKPOINT))
        .containsExactly(new Verdict("20x faster than `snapshot` plus `restore`", "19.0x", MISSED));
    assertThat(Targets.noGarbage(results).status()).isEqualTo(MET);
  }

  @Test
  void aColdStartWithTimersIsJudgedAgainstDetentsOwnDoor() {
    results.add(Work.COLD_MAIN, Contender.SWITCH, 1);
    results.add(Work.COLD_MAIN, Contender.DETENT, 5);
    results.add(Work.COLD_TIMERS, Contender.DETENT, 7);

    assertThat(Targets.judge(results, Work.COLD_TIMERS))
        .containsExactly(new Verdict("at most 1.5x the door", "1.40x", MET));
  }
}
