package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The graph checks on random charts with subcharts. */
class SubchartFindingsIT {
  @Test
  void noFindingAboutACopyIsFalse() throws Exception {
    // Copies share their messages, so not every finding is due: hence the variant that asks least.
    List<RandomChart> charts =
        LongStream.iterate(Long.getLong("detent.seed", 1), seed -> seed + 1)
            .filter(seed -> Variant.of(seed) == Variant.WHOLE)
            .mapToObj(SubchartGenerator::generate)
            .filter(chart -> !chart.takesFailures() && chart.states().size() <= 24)
            .limit(Integer.getInteger("detent.subcharts", 8))
            .toList();

    assertThat(GraphTrials.run(charts).keySet()).containsAtLeast("never-taken", "unreachable");
  }
}
