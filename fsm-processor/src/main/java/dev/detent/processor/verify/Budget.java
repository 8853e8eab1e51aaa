package dev.detent.processor.verify;

import org.jspecify.annotations.Nullable;

/** How much work a search may still do. It counts steps, never time, so results are repeatable. */
final class Budget {
  private final @Nullable Budget whole;
  private long left;

  Budget(long steps) {
    this(null, steps);
  }

  private Budget(@Nullable Budget whole, long steps) {
    this.whole = whole;
    this.left = steps;
  }

  /** A share for one search. What that spends is spent here too. */
  Budget share(long steps) {
    return new Budget(this, Math.min(steps, left));
  }

  void spend(long steps) {
    left -= steps;
    if (whole != null) {
      whole.spend(steps);
    }
  }

  long left() {
    return left;
  }

  boolean isSpent() {
    return left <= 0;
  }
}
