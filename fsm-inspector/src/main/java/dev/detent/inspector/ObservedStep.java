package dev.detent.inspector;

import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one step did, or had done when it was undone.
 *
 * @param before the active states before it, in chart order like the other lists of states
 * @param switched whether it was a switch, which follows no declared transition
 */
record ObservedStep(
    List<State> before,
    List<State> exited,
    List<Transition> transitions,
    List<State> entered,
    @Nullable Object event,
    boolean switched) {

  boolean isStart() {
    return !switched && transitions.isEmpty() && !entered.isEmpty();
  }
}
