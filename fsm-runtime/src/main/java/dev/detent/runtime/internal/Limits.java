package dev.detent.runtime.internal;

import dev.detent.runtime.LimitExceededException;
import java.util.Set;

/** The one bound on anything that could grow for ever. */
final class Limits {
  static final int MAX = 100_000;

  private Limits() {}

  /** Throws if a collection of this size may not take another entry. */
  static void requireRoom(int size, String entries, Object machine) {
    if (size >= MAX) {
      throw new LimitExceededException(machine + " would have more than 100,000 " + entries);
    }
  }

  /** Typed so that verifying its caller loads no class. */
  static RuntimeException endless(String machine, Set<String> states) {
    return new LimitExceededException(
        machine
            + " did not come to rest within 100,000 transitions. It goes round in "
            + String.join(", ", states));
  }
}
