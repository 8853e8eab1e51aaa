package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The graphs of one chart's slices from the start, each built once. */
final class Graphs {
  private static final int STEPS = 30_000;
  private static final int STEPS_PER_TRANSITION = 6;

  /**
   * Past this, a stack that keeps growing is cut to its newest entry, since its orders multiply.
   */
  private static final int STEPS_FOR_A_DEEP_STACK = 5_000;

  private final Model model;
  private final Map<BitSet, Graph> complete = new HashMap<>();

  /** For each slice that was too large, the budget that did not do. */
  private final Map<BitSet, Long> tooLarge = new HashMap<>();

  Graphs(Model model) {
    this.model = model;
  }

  Model model() {
    return model;
  }

  /** What one graph may cost: enough for any chart without regions, history or stack. */
  long usualSteps() {
    return STEPS + (long) STEPS_PER_TRANSITION * model.chart().transitions().size();
  }

  /** The complete graph; null if it takes more than a share of a budget. */
  @Nullable Graph of(Slice slice, Budget budget, long steps) {
    Graph known = complete.get(slice.shown());
    long allowed = Math.min(steps, budget.left());
    if (known != null || allowed <= tooLarge.getOrDefault(slice.shown(), 0L)) {
      return known;
    }
    Graph graph = explore(slice, budget, steps);
    if (!graph.isComplete()) {
      tooLarge.put(slice.shown(), allowed);
      return null;
    }
    complete.put(slice.shown(), graph);
    return graph;
  }

  /** Follows less of the stack, and then less of time, if that makes the graph too large. */
  private Graph explore(Slice slice, Budget budget, long steps) {
    int depth = model.hasPop() ? Detail.SHALLOW : 0;
    boolean isProbe = model.hasPop() && steps > STEPS_FOR_A_DEEP_STACK;
    Graph graph =
        explore(
            slice,
            Detail.Time.KNOWN_DISTANCES,
            depth,
            budget.share(isProbe ? STEPS_FOR_A_DEEP_STACK : steps));
    if (!graph.isComplete() && isProbe) {
      depth = graph.where(it -> !it.remembered().deeper().isEmpty()).isEmpty() ? depth : 1;
      graph = explore(slice, Detail.Time.KNOWN_DISTANCES, depth, budget.share(steps));
    }
    if (!graph.isComplete() && !graph.where(it -> it.timers().zone().size() > 1).isEmpty()) {
      graph = explore(slice, Detail.Time.WITHIN_STATES, depth, budget.share(steps));
    }
    return graph;
  }

  private Graph explore(Slice slice, Detail.Time time, int stackDepth, Budget budget) {
    Detail detail = new Detail(time, stackDepth, false);
    return Graph.explore(model, slice, detail, List.of(Situation.NOT_STARTED), budget);
  }
}
