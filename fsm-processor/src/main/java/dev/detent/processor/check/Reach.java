package dev.detent.processor.check;

import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import dev.detent.processor.verify.Coverage;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which states can become active, and which can complete. In doubt, they can. */
final class Reach {
  private final ResolvedChart chart;
  private final Tree tree;
  private final BitSet reached = new BitSet();
  private final @Nullable Coverage coverage;

  /** The coverage is null for a switchable machine, which can get to any state. */
  Reach(ResolvedChart chart, @Nullable Coverage coverage) {
    this.chart = chart;
    this.tree = chart.tree();
    this.coverage = coverage;
    if (coverage == null) {
      reached.set(Tree.ROOT, tree.size());
    } else {
      BitSet arrows = unreachedBeyond(List.of(Tree.ROOT));
      arrows.stream().filter(state -> !coverage.isNeverActive(state)).forEach(reached::set);
    }
  }

  boolean isReached(int state) {
    return reached.get(state);
  }

  /** Whether a state that is reached has an {@code @OnDone}, and cannot complete. */
  boolean isNeverDone(int state) {
    return reached.get(state)
        && !chart.choices(state, Trigger.DONE).isEmpty()
        && (!Completions.isComplete(tree, state, reached::get)
            || (coverage != null && coverage.isNeverComplete(state)));
  }

  /**
   * The states that are not reached, and that these targets would lead to if every transition and
   * default entry on the way were taken.
   */
  BitSet unreachedBeyond(List<Integer> targets) {
    BitSet seen = new BitSet();
    Deque<Integer> work = new ArrayDeque<>(targets);
    while (!work.isEmpty()) {
      int node = work.remove();
      if (!seen.get(node)) {
        seen.set(node);
        if (node != Tree.ROOT && !reached.get(tree.parent(node))) {
          work.add(tree.parent(node));
        }
        work.addAll(tree.isParallel(node) ? tree.children(node) : chart.node(node).initial());
        if (!reached.get(node)) {
          chart.node(node).transitions().forEach(transition -> work.addAll(transition.targets()));
        }
      }
    }
    seen.clear(tree.size(), chart.nodes().size());
    seen.andNot(reached);
    return seen;
  }
}
