package dev.detent.processor.check;

import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import java.util.BitSet;

/** Each state with an {@code @OnDone} can complete. */
final class NeverDone {
  private NeverDone() {}

  /**
   * Returns the states that cannot, with their descendants, silenced or not.
   *
   * @param cutOff the states that only a transition with a message of its own leads to
   */
  static BitSet check(ResolvedChart chart, Reach reach, BitSet cutOff, Problems problems) {
    Tree tree = chart.tree();
    BitSet inside = new BitSet();
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      if (reach.isNeverDone(state)) {
        inside.set(state, tree.last(state) + 1);
        boolean isExplained =
            !Completions.isComplete(tree, state, reach::isReached)
                && Completions.isComplete(tree, state, it -> reach.isReached(it) || cutOff.get(it));
        if (!isExplained) {
          Origin first = chart.node(state).transitions(Trigger.DONE).get(0).origin();
          problems.add(first, Message.NEVER_DONE, cause(chart, state));
        }
      }
    }
    return inside;
  }

  private static String cause(ResolvedChart chart, int state) {
    Tree tree = chart.tree();
    String name = chart.nameOf(state);
    if (tree.isParallel(state)) {
      return tree.children(state).stream()
          .filter(region -> !hasEnd(tree, region))
          .findFirst()
          .map(
              region ->
                  "the region " + chart.nameOf(region) + " of " + name + " has no terminal state")
          .orElse("the regions of " + name + " are never all complete");
    }
    return hasEnd(tree, state)
        ? "no terminal child of " + name + " can be reached"
        : name + " has no terminal child";
  }

  private static boolean hasEnd(Tree tree, int state) {
    return Completions.isComplete(tree, state, any -> true);
  }
}
