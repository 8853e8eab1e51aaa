package dev.detent.jdbc;

import java.util.Collections;
import java.util.Map;

/** What a pass over many stored machines did. */
public final class Sweep {
  private final int saved;
  private final int failed;
  private final Map<String, Throwable> failures;

  Sweep(int saved, int failed, Map<String, Throwable> failures) {
    this.saved = saved;
    this.failed = failed;
    this.failures = Collections.unmodifiableMap(failures);
  }

  /** How many machines were stored. One that was far behind may still be due. */
  public int saved() {
    return saved;
  }

  /** How many machines failed, and were left as they were. */
  public int failed() {
    return failed;
  }

  /** The first 100 failures, by key. All are logged through {@link System.Logger}. */
  public Map<String, Throwable> failures() {
    return failures;
  }

  @Override
  public String toString() {
    return saved + " saved, " + failed + " failed";
  }
}
