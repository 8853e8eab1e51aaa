package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import java.util.EnumSet;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The graph checks on a few random charts. {@link GraphChecksIT} tries many. */
class GraphChecksTest {
  @Test
  void verdictsAgreeWithTheInterpreterAndEachWayCanBeReplayed() throws Exception {
    Map<String, Integer> comparisons = GraphTrials.run(1, 6, EnumSet.allOf(Variant.class));

    assertThat(comparisons.keySet())
        .containsAtLeast("exact chart", "proof", "never-violated", "never-taken");
  }
}
