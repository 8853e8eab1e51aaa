package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.tests.random.GateTrial.Fate;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The release gate on random edits of random charts. {@code -Ddetent.seed} and {@code
 * -Ddetent.charts} choose other charts.
 */
class ReleaseGateIT {
  @Test
  void theVerdictIsWhatRestoringEverySnapshotGives() throws Exception {
    long first = Long.getLong("detent.seed", 1);
    int charts = Integer.getInteger("detent.charts", 12);

    Map<Fate, Integer> fates = GateTrial.run(first, charts, 8, 1_500);

    System.out.println("Fates of the stored machines: " + fates);
    assertThat(fates.keySet()).containsAtLeast(Fate.FINE, Fate.REFUSED, Fate.SWAPPED, Fate.STUCK);
  }
}
