package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns {@link Histories}, which hold numbers by lane, into the ids of a snapshot and back. */
final class StoredHistories {
  private StoredHistories() {}

  static Map<Integer, List<Integer>> save(MachineCore<?, ?> machine) {
    ChartIndex chart = machine.chartIndex();
    Map<Integer, List<Integer>> byId = new HashMap<>();
    for (ChartState history : chart.historiesById.values()) {
      List<Integer> ids = new ArrayList<>();
      ChartState parent = history.up();
      for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
        int state = machine.recorded(history.index, lane);
        if (state != ChartState.NONE) {
          ChartState leaf = chart.node(state);
          int id = (history.kind == Kind.DEEP_HISTORY ? leaf : parent.childToward(leaf)).id();
          if (!ids.contains(id)) {
            ids.add(id);
          }
        }
      }
      if (!ids.isEmpty()) {
        byId.put(history.id(), ids);
      }
    }
    return byId;
  }

  static void load(MachineCore<?, ?> machine, Map<Integer, List<Integer>> stored) throws Misfit {
    ChartIndex chart = machine.chartIndex();
    for (Map.Entry<Integer, List<Integer>> entry : stored.entrySet()) {
      try {
        List<ChartState> states = Snapshots.states(entry.getValue(), chart);
        ChartState history = chart.historiesById.get(entry.getKey());
        if (history == null) {
          throw new Misfit("the machine has no such history");
        }
        fill(machine, history, states);
      } catch (Misfit misfit) {
        throw misfit.in("the history with id " + entry.getKey());
      }
    }
  }

  private static void fill(MachineCore<?, ?> machine, ChartState history, List<ChartState> states)
      throws Misfit {
    ChartState parent = history.up();
    if (history.kind == Kind.DEEP_HISTORY || states.isEmpty()) {
      int[] leaves = Configurations.leavesByLane(parent, states, true, machine.chartIndex());
      for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
        machine.setRecorded(history.index, lane, leaves[lane]);
      }
      return;
    }
    for (ChartState state : states) {
      Configurations.requireBelow(state, parent);
      if (parent.kind != Kind.PARALLEL && !parent.childToward(states.get(0)).contains(state)) {
        throw new Misfit(states.get(0) + " and " + state + " cannot be active together");
      }
    }
    for (ChartState child : parent.children) {
      if (parent.kind == Kind.PARALLEL || child.contains(states.get(0))) {
        machine.setRecorded(history.index, child.lane, child.index);
      }
    }
  }
}
