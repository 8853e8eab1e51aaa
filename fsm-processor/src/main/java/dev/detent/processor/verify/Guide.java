package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates how many calls and waits a goal is away, from the graph of a narrower slice. That slice
 * allows more, so the estimate is never too high, and a search that follows it finds a shortest
 * way.
 */
final class Guide {
  static final int NO_WAY = -1;

  private final BitSet visible;
  private final Map<BitSet, Integer> distances = new HashMap<>();

  Guide(Graph graph, Goal goal) {
    visible = graph.slice().visible();
    BitSet goals = graph.where(goal.mayHold());
    if (goals.isEmpty()) {
      return;
    }
    int[] toGoal = graph.distancesTo(goals);
    for (int node = 0; node < toGoal.length; node++) {
      if (toGoal[node] >= 0) {
        distances.merge(graph.node(node).active(), toGoal[node], Math::min);
      }
    }
  }

  boolean isImpossible() {
    return distances.isEmpty();
  }

  int estimate(Situation situation) {
    return distances.getOrDefault(Bits.both(situation.active(), visible), NO_WAY);
  }
}
