package dev.detent.processor.resolve;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One place in a state's order of priority: a transition, for one of its events.
 *
 * @param event for an {@code @OnError}, one of its exceptions; null unless it has those or events
 * @param opposite the transition guarded by {@code "!x"}, if this one is guarded by {@code "x"} and
 *     they pair up
 * @param certain whether something is taken whenever its turn comes
 */
public record Choice(
    @Nullable EventKind event,
    Transition transition,
    @Nullable Transition opposite,
    boolean certain) {
  public List<Transition> transitions() {
    return opposite == null ? List.of(transition) : List.of(transition, opposite);
  }

  Choice map(UnaryOperator<Transition> change) {
    return new Choice(
        event, change.apply(transition), opposite == null ? null : change.apply(opposite), certain);
  }

  /** Whether it is tried for an event, or with null for its other trigger. */
  public boolean takes(@Nullable EventKind other) {
    return event == null || other == null || event.covers(other);
  }
}
