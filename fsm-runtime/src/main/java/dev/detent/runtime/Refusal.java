package dev.detent.runtime;

import java.util.List;
import java.util.Optional;

/**
 * Why no transition takes an event. It is an immutable value, holds neither the event nor the
 * machine, and its {@code toString} says it all in words.
 *
 * <p>Only Detent implements these interfaces; later releases may add methods and enum constants.
 */
public interface Refusal {
  /**
   * {@link Outcome#REFUSED} or {@link Outcome#UNHANDLED}. From {@link Machine#whyNot} it may also
   * be {@link Outcome#DEFERRED}.
   */
  Outcome outcome();

  /** The reasons that {@link Verdict}s and {@code @Reject}s gave, in the order tried. */
  List<String> reasons();

  /** The transitions that the event reached, in the order tried. None of them was enabled. */
  List<NotEnabled> transitions();

  /** A transition, and the first of its conditions that failed. Those after it were not tested. */
  interface NotEnabled {
    /** If its method returns the target, this is the first that the chart lists for it. */
    Chart.Transition transition();

    /** What failed. */
    Condition failed();

    /** The states of its {@code in} that were not active. */
    List<Chart.State> inactive();

    /** The reason in its guard's {@link Verdict}. A negated guard has none. */
    Optional<String> reason();
  }

  /** The conditions of a transition, in the order tested. */
  enum Condition {
    /** All the states of its {@code in} are active. */
    IN,
    /** The stack has an entry for its {@code Pop}. */
    POP,
    /** Its guard holds. */
    GUARD
  }
}
