package dev.detent.processor.resolve;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import java.util.List;

/** What the targets of a transition stand for, as far as the chart's structure says. */
final class Targets {
  private final Tree tree;
  private final List<State> nodes;

  Targets(Machine machine) {
    tree = machine.tree();
    nodes = machine.nodes();
  }

  List<Integer> fallback(int history) {
    List<Integer> declared = nodes.get(history).initial();
    if (!declared.isEmpty()) {
      return declared;
    }
    int parent = tree.parent(history);
    return tree.isParallel(parent) ? tree.children(parent) : nodes.get(parent).initial();
  }

  boolean mayRest(Transition transition) {
    int source = transition.source();
    return transition.trigger().isEventless()
        && !transition.reenter()
        && !transition.returnsTarget()
        && !transition.targets().isEmpty()
        && !tree.isLeaf(source)
        && transition.targets().stream().allMatch(target -> mayLeadBelow(target, source));
  }

  boolean isConditional(Transition transition) {
    return !transition.in().isEmpty() || transition.pop() || mayRest(transition);
  }

  private boolean mayLeadBelow(int target, int source) {
    if (tree.isBelow(target, source)) {
      return true;
    }
    return tree.isHistory(target)
        && tree.contains(tree.parent(target), source)
        && (tree.kind(target) == Kind.DEEP_HISTORY
            || fallback(target).stream().anyMatch(state -> mayLeadBelow(state, source)));
  }
}
