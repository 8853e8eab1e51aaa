package dev.detent.inspector;

import dev.detent.runtime.Chart.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Why a transition was not taken, one time when its trigger came while its source was active.
 *
 * @param reason the first thing that was in its way
 * @param rival the transition that was taken ahead of it
 */
record Miss(Transition transition, Reason reason, @Nullable Transition rival) {

  /**
   * A later reason means that the transition came closer to being taken, and is the one reported.
   */
  enum Reason {
    NOT_IN,
    EMPTY_STACK,
    OTHER,
    RIVAL,
    GUARDED_RIVAL,
    /** It, or a rival for its trigger, threw an exception that an {@code @OnError} took. */
    FAILED,
    GUARD,
    /** Its method ran, and returned another of its possible targets. */
    OTHER_TARGET
  }
}
