package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.tests.random.GateTrial.Fate;
import org.junit.jupiter.api.Test;

/** A few cases of {@link ReleaseGateIT}. */
class ReleaseGateTest {
  @Test
  void theVerdictIsWhatRestoringEverySnapshotGives() throws Exception {
    assertThat(GateTrial.run(1, 2, 4, 300).keySet()).containsAtLeast(Fate.FINE, Fate.REFUSED);
  }
}
