package dev.detent.inspector;

import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import dev.detent.runtime.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a recording. It holds text and chart elements, never a user's object.
 *
 * @param active the active states afterwards
 * @param refusal why the event was refused or unhandled, if it was
 */
record Moment(
    Kind kind,
    String cause,
    String effect,
    List<Transition> transitions,
    List<State> active,
    @Nullable Refusal refusal) {

  enum Kind {
    STEP,
    REFUSED,
    UNHANDLED,
    DEFERRED,
    DROPPED,
    FAILED
  }

  String line() {
    return effect.isEmpty() ? cause : cause + ": " + effect;
  }
}
