package dev.detent.runtime.internal;

import dev.detent.runtime.Chart;
import java.util.ArrayList;
import java.util.List;

/** The search for a route, on a chart alone: no state is active and nothing is remembered. */
final class EntrySet extends RouteSearch {

  private EntrySet(ChartIndex chart) {
    super(chart);
  }

  /** The states that a transition enters, in chart order. */
  static List<Chart.State> of(ChartIndex chart, ChartTransition transition) {
    if (transition.targets.length == 0) {
      return List.of();
    }
    EntrySet search = new EntrySet(chart);
    search.search(transition);
    List<Chart.State> entered = new ArrayList<>();
    for (int leaf : search.goal) {
      if (leaf != NONE) {
        search.addDownTo(chart.node(leaf), entered);
      }
    }
    return List.copyOf(entered);
  }

  private void addDownTo(ChartState state, List<Chart.State> entered) {
    if (state.index != domain && !entered.contains(state)) {
      addDownTo(state.up(), entered);
      entered.add(state);
    }
  }

  @Override
  boolean isActive(ChartState state) {
    return false;
  }

  @Override
  int recordedLeaf(ChartState history, int lane) {
    return NONE;
  }

  @Override
  int leafBeforeStep(int lane) {
    return NONE;
  }

  @Override
  int poppedLeaf(int lane) {
    return NONE;
  }
}
