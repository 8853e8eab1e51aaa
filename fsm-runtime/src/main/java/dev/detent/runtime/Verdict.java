package dev.detent.runtime;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a guard may return instead of a {@code boolean}, to say why it refuses. The reason then
 * appears in the event's {@link Refusal}.
 *
 * <p>A verdict is immutable. Keep one in a constant, and refusing makes no garbage.
 */
public final class Verdict {
  /** The guard holds. */
  public static final Verdict ALLOW = new Verdict(null);

  private final @Nullable String reason;

  private Verdict(@Nullable String reason) {
    this.reason = reason;
  }

  /** The guard does not hold. An empty reason counts as none. */
  public static Verdict refuse(String reason) {
    return new Verdict(Objects.requireNonNull(reason, "reason"));
  }

  /** Whether this is {@link #ALLOW}. */
  public boolean isAllowed() {
    return reason == null;
  }

  /** Why it refuses, if it does and says so. */
  public Optional<String> reason() {
    return reason == null || reason.isEmpty() ? Optional.empty() : Optional.of(reason);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Verdict verdict && Objects.equals(reason, verdict.reason);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(reason);
  }

  @Override
  public String toString() {
    return reason == null ? "ALLOW" : "refuse(" + reason + ")";
  }
}
