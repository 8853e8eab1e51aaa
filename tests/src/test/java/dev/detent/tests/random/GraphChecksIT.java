package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import java.util.EnumSet;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The graph checks on enough random charts to meet every finding. */
class GraphChecksIT {
  @Test
  void verdictsAgreeWithTheInterpreterAndEachWayCanBeReplayed() throws Exception {
    Map<String, Integer> comparisons = GraphTrials.run(100, 50, EnumSet.allOf(Variant.class));

    System.out.println("Comparisons: " + comparisons);
    assertThat(comparisons.keySet())
        .containsAtLeast("never-taken", "lost-event", "stack-grows", "runaway", "never-unproved");
  }

  @Test
  void eachTrapIsReportedAndNothingElseIsCalledOne() throws Exception {
    Map<String, Integer> comparisons =
        GraphTrials.run(100, 40, EnumSet.of(Variant.WITH_FEW_WAYS_OUT));

    System.out.println("Comparisons: " + comparisons);
    assertThat(comparisons.keySet()).containsAtLeast("stuck", "stuck that is due");
  }
}
