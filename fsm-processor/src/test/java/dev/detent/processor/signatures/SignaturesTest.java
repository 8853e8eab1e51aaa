package dev.detent.processor.signatures;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SignaturesTest {
  static final int SEEDS = 16;

  @Test
  void eachSignatureRunsOrGetsOneTaggedError(@TempDir Path directory) throws Exception {
    Signatures.check(0, SEEDS, directory);
  }
}
