package dev.detent.processor.rules;

import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** What entering a terminal state completes. */
public final class Completions {
  private Completions() {}

  /**
   * The states that entering a terminal state can complete: its parent, then the parallel ones
   * around that, each once all its regions are complete.
   */
  public static List<Integer> completable(Tree tree, int terminal) {
    List<Integer> states = new ArrayList<>(List.of(tree.parent(terminal)));
    for (int outer = tree.parent(states.get(0));
        outer >= Tree.ROOT && tree.isParallel(outer);
        outer = tree.parent(outer)) {
      states.add(outer);
    }
    return states;
  }

  /** Whether a terminal child of a state is active, or all its regions are complete. */
  public static boolean isComplete(Tree tree, int state, IntPredicate isActive) {
    List<Integer> children = tree.children(state);
    return tree.isParallel(state)
        ? children.stream().allMatch(region -> isComplete(tree, region, isActive))
        : children.stream().anyMatch(child -> tree.isTerminal(child) && isActive.test(child));
  }
}
