package dev.detent.runtime;

import dev.detent.runtime.internal.Explanation;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@link Machine#fireOrThrow} was given an event that the machine refused or has no handler for.
 */
public final class RejectedEventException extends RuntimeException {
  private static final long serialVersionUID = 1;

  // Events need not be serializable, so a serialized copy keeps the message, outcome and reasons.
  private final transient StateKey state;
  private final transient Object event;
  private final transient Set<String> acceptedEvents;
  private final transient @Nullable Refusal refusal;
  private final Outcome outcome;

  /** Null in a copy that an earlier release serialized. */
  private final String @Nullable [] reasons;

  /** The message says why the event was rejected and what would work. */
  public RejectedEventException(
      String message, StateKey state, Object event, Outcome outcome, Set<String> acceptedEvents) {
    this(message, state, event, acceptedEvents, Explanation.of(outcome, List.of()));
  }

  /** The same with the whole refusal. */
  public RejectedEventException(
      String message, StateKey state, Object event, Set<String> acceptedEvents, Refusal refusal) {
    super(message);
    this.state = state;
    this.event = event;
    this.refusal = refusal;
    this.outcome = refusal.outcome();
    this.reasons = refusal.reasons().toArray(new String[0]);
    this.acceptedEvents = Collections.unmodifiableSet(new LinkedHashSet<>(acceptedEvents));
  }

  /** The machine's state at the time. */
  public StateKey state() {
    return state;
  }

  /** The rejected event. */
  public Object event() {
    return event;
  }

  /** {@link Outcome#REFUSED} or {@link Outcome#UNHANDLED}. */
  public Outcome outcome() {
    return outcome;
  }

  /** Why it was rejected. In a serialized copy, this lists no transitions. */
  public Refusal refusal() {
    return refusal != null
        ? refusal
        : Explanation.of(outcome, reasons == null ? List.of() : List.of(reasons));
  }

  /** The machine's {@link Machine#acceptedEvents} at the time. */
  public Set<String> acceptedEvents() {
    return acceptedEvents;
  }
}
