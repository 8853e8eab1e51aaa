package dev.detent.processor.signatures;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Carries on from {@link SignaturesTest}. For a longer run, set {@code -Dsignatures=5000}. */
final class SignaturesIT {
  private static final int BATCH = 100;

  @Test
  void eachSignatureRunsOrGetsOneTaggedError(@TempDir Path directory) throws Exception {
    for (int done = 0; done < Integer.getInteger("signatures", 400); done += BATCH) {
      Signatures.check(SignaturesTest.SEEDS + done, BATCH, directory);
    }
  }
}
