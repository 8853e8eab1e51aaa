package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.LeafIn;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Tree;
import dev.detent.processor.rules.Domain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lowers a walk through what lies below a state, when the order is fixed but the states are not:
 * out of whichever are active, or down to the leaves in {@link Variable#LEAVES}. Each state with
 * children gets one procedure.
 */
final class Subtrees {
  private final Program program;
  private final Tree tree;
  private final Lifecycle lifecycle;
  private final boolean entering;
  private final Map<Integer, Op> walks = new HashMap<>();

  Subtrees(Program program, Lifecycle lifecycle, boolean entering) {
    this.program = program;
    this.tree = program.chart().tree();
    this.lifecycle = lifecycle;
    this.entering = entering;
  }

  List<Op> walk(Domain domain) {
    int container = domain.container();
    return domain.lanes() == tree.lanes(container) ? List.of(inside(container)) : regions(domain);
  }

  /** Walks all below a state. */
  Op inside(int state) {
    // Not computeIfAbsent, because defining one walk defines those below it.
    Op walk = walks.get(state);
    if (walk == null) {
      List<Op> body =
          tree.isParallel(state) ? regions(Domain.below(tree, state)) : List.of(oneChild(state));
      Symbol symbol =
          entering
              ? program.put(
                  Symbol.of(Role.ENTER_INSIDE, state), body, Variable.LEAVES, Variable.EVENT)
              : program.put(Symbol.of(Role.EXIT_INSIDE, state), body, Variable.EVENT);
      walk = symbol.run();
      walks.put(state, walk);
    }
    return walk;
  }

  private List<Op> regions(Domain domain) {
    List<Integer> regions = new ArrayList<>(tree.children(domain.container()));
    regions.removeIf(region -> !domain.exits(tree, region));
    if (!entering) {
      Collections.reverse(regions);
    }
    return regions.stream().flatMap(region -> whole(region).stream()).toList();
  }

  /** A state with all below it. */
  private List<Op> whole(int state) {
    Op own = entering ? lifecycle.enter(state) : lifecycle.exit(state);
    if (tree.isLeaf(state)) {
      return List.of(own);
    }
    return entering ? List.of(own, inside(state)) : List.of(inside(state), own);
  }

  private Op oneChild(int state) {
    // The largest child needs no labels, which keeps their total from growing with the depth.
    int largest =
        Collections.max(
            tree.children(state),
            Comparator.<Integer>comparingInt(child -> tree.last(child) - child)
                .thenComparingInt(child -> child));
    int lane = tree.lane(state);
    List<Case> cases = new ArrayList<>();
    for (int child : tree.children(state)) {
      if (child != largest) {
        List<Value> leaves = new ArrayList<>();
        for (int leaf = child; leaf <= tree.last(child); leaf++) {
          if (tree.isLeaf(leaf) && tree.lane(leaf) == lane) {
            leaves.add(new StateNumber(leaf));
          }
        }
        cases.add(new Case(leaves, whole(child)));
      }
    }
    return new Switch(entering ? new LeafIn(lane) : new ActiveIn(lane), cases, whole(largest));
  }
}
