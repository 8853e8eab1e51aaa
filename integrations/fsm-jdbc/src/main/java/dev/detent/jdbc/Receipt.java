package dev.detent.jdbc;

import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Result;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The answer to an event that was fired at a stored machine.
 *
 * @param <S> the generated {@code StateId} enum
 * @param <E> the event type
 * @param <C> the context type, or {@link Void}
 */
public final class Receipt<S extends Enum<S> & StateKey, E, C extends @Nullable Object> {
  private final Outcome outcome;
  private final boolean duplicate;
  private final Result<S, E, C> machine;

  Receipt(Outcome outcome, boolean duplicate, Result<S, E, C> machine) {
    this.outcome = outcome;
    this.duplicate = duplicate;
    this.machine = machine;
  }

  /** What became of the event; for a duplicate, what became of it the first time. */
  public Outcome outcome() {
    return outcome;
  }

  /**
   * Why the event was refused or unhandled. Empty otherwise, and for a duplicate: only the outcome
   * is stored with an event's id.
   */
  public Optional<Refusal> refusal() {
    return machine.refusal();
  }

  /** Whether the event's id had been seen, so that nothing was fired or stored. */
  public boolean isDuplicate() {
    return duplicate;
  }

  /** The machine as it is now stored, and the transitions that this call took. */
  public Result<S, E, C> machine() {
    return machine;
  }

  @Override
  public String toString() {
    String reasons =
        refusal()
            .map(Refusal::reasons)
            .filter(given -> !given.isEmpty())
            .map(given -> " " + given)
            .orElse("");
    return outcome + reasons + (duplicate ? " earlier" : "") + ", now in " + machine.state();
  }
}
