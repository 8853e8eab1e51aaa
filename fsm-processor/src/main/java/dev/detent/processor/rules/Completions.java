package dev.detent.processor.rules;

import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.List;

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
}
