package dev.detent.runtime.internal;

import dev.detent.runtime.StateKey;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The leaf in each lane, as the key to the sets of active states that a chart has handed out. */
final class Leaves {
  /** Regions multiply the configurations of a chart, so not all can be kept. */
  private static final int MOST_KEPT = 4096;

  final int[] byLane;

  Leaves(int[] byLane) {
    this.byLane = byLane;
  }

  /** The active states of a machine that is in these leaves, without garbage the second time. */
  @SuppressWarnings("unchecked") // All the machines of a chart have the same StateId.
  <S extends Enum<S> & StateKey> Set<S> activeStates(MachineCore<S, ?> machine) {
    if (machine.isFinished()) {
      return Set.of();
    }
    Map<Leaves, Set<?>> known = machine.chartIndex().activeStates();
    Set<?> states = known.get(this);
    if (states == null) {
      states = machine.activeStates();
      if (known.size() >= MOST_KEPT) {
        known.clear();
      }
      known.put(new Leaves(byLane.clone()), states);
    }
    return (Set<S>) states;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Leaves that && Arrays.equals(byLane, that.byLane);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(byLane);
  }
}
