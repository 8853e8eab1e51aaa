package dev.detent.processor.rules;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a transition exits. */
public final class ExitSets {
  private ExitSets() {}

  /** Whether there are targets, and all lie below the source. */
  public static boolean descends(Tree tree, int source, List<Integer> targets) {
    return !targets.isEmpty() && targets.stream().allMatch(target -> tree.isBelow(target, source));
  }

  /** Null if it depends on what a history or the stack remembers. */
  public static @Nullable Domain fixedDomain(Tree tree, Transition transition) {
    if (transition.isTargetless()) {
      return Domain.NOTHING;
    }
    int source = transition.source();
    boolean fromInside =
        transition.targets().stream()
            .anyMatch(
                target -> tree.isHistory(target) && tree.contains(tree.parent(target), source));
    return transition.pop() || fromInside
        ? null
        : domain(tree, source, transition.targets(), transition.reenter());
  }

  /** The most that a transition whose method returns the target could exit. Conflicts go by it. */
  public static Domain ofAnyBranch(Tree tree, Transition transition) {
    int container = transition.source();
    long lanes = 0;
    for (int target : transition.possibleTargets()) {
      Domain one = domain(tree, transition.source(), List.of(target), transition.reenter());
      container = Math.min(container, one.container());
      lanes |= one.lanes();
    }
    return new Domain(container, lanes);
  }

  /** A history among the targets counts as a child of its parent. */
  public static Domain domain(Tree tree, int source, List<Integer> targets, boolean reenter) {
    if (descends(tree, source, targets) && !reenter) {
      if (!tree.isParallel(source)) {
        return Domain.below(tree, source);
      }
      long lanes = 0;
      for (int target : targets) {
        lanes |= tree.lanes(tree.childToward(source, target));
      }
      return new Domain(source, lanes);
    }
    int container = Math.max(tree.parent(source), Tree.ROOT);
    while (container != Tree.ROOT
        && (tree.isParallel(container) || !descends(tree, container, targets))) {
      container = tree.parent(container);
    }
    return Domain.below(tree, container);
  }
}
