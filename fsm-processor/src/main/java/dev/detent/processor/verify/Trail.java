package dev.detent.processor.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path from the start, as a list that is linked backwards.
 *
 * @param previous null for the start itself
 * @param cost the number of calls and waits
 * @param doubts how many of its assumptions cannot be arranged for, or are about hidden regions
 */
record Trail(@Nullable Trail previous, Edge edge, int cost, int doubts) {
  static Trail after(@Nullable Trail previous, Edge edge) {
    int doubts = previous == null ? 0 : previous.doubts;
    for (Assumption assumption : edge.assumed()) {
      doubts += assumption instanceof Assumption.Hidden || !assumption.isAchievable() ? 1 : 0;
    }
    return new Trail(previous, edge, edge.cost() + (previous == null ? 0 : previous.cost), doubts);
  }

  Situation end() {
    return edge.to();
  }

  List<Edge> edges() {
    List<Edge> edges = new ArrayList<>();
    for (Trail trail = this; trail != null; trail = trail.previous) {
      edges.add(trail.edge);
    }
    Collections.reverse(edges);
    return edges;
  }
}
