package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Snapshot;
import java.util.List;
import java.util.Map;

/**
 * Refuses a stored history or stack entry that leads back into a data state, whose object is gone.
 * The error {@code missing-data} keeps a chart from storing one, but an earlier release may have.
 */
final class RememberedData {
  private RememberedData() {}

  /** Call it once the histories and the stack have loaded, so that their ids are known to fit. */
  static void check(Snapshot<?> snapshot, ChartIndex chart) throws Misfit {
    for (ChartState data : chart.dataStates) {
      for (Map.Entry<Integer, List<Integer>> record : snapshot.history().entrySet()) {
        ChartState history = chart.historiesById.get(record.getKey());
        if (history != null
            && reaches(history, data)
            && holdsAny(data, record.getValue(), chart)
            && isTargetedFromOutside(history, chart)) {
          throw leadsTo(data).in("the history with id " + record.getKey());
        }
      }
      for (Snapshot.Frame frame : snapshot.stack()) {
        ChartState container = Snapshots.stateOrRoot(frame.container(), chart);
        if (data.isBelow(container)
            && holdsAny(data, frame.leaves(), chart)
            && canPopInto(data, container, chart)) {
          throw leadsTo(data).in("the stack");
        }
      }
    }
  }

  private static Misfit leadsTo(ChartState data) {
    return new Misfit(
        "it leads back to " + data + ", which carries data now. Migrate the snapshot to drop it");
  }

  private static boolean reaches(ChartState history, ChartState state) {
    return history.kind == Kind.DEEP_HISTORY
        ? state.isBelow(history.up())
        : state.up().index == history.up().index;
  }

  private static boolean holdsAny(ChartState state, List<Integer> ids, ChartIndex chart)
      throws Misfit {
    for (ChartState remembered : Snapshots.states(ids, chart)) {
      if (state.contains(remembered)) {
        return true;
      }
    }
    return false;
  }

  /** From inside its parent, the way to a history may stay within the data state. */
  private static boolean isTargetedFromOutside(ChartState history, ChartIndex chart) {
    for (int i = 0; i < chart.transitions().size(); i++) {
      ChartTransition transition = chart.transition(i);
      if (!transition.source.isBelow(history.up()) && transition.targets().contains(history)) {
        return true;
      }
    }
    return false;
  }

  private static boolean canPopInto(ChartState state, ChartState container, ChartIndex chart) {
    for (int i = 0; i < chart.transitions().size(); i++) {
      ChartTransition transition = chart.transition(i);
      if (transition.pops
          && container.contains(transition.source)
          && !state.contains(transition.source)) {
        return true;
      }
    }
    return false;
  }
}
