package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Switch;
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
import java.util.function.IntFunction;

/**
 * Lowers a walk through what lies below a state, when the order is fixed but the states are not:
 * out of whichever are active, down to the leaves in {@link Variable#LEAVES}, or down to those that
 * a deep history has. Each state with children gets one procedure.
 */
final class Subtrees {
  private final Program program;
  private final Tree tree;
  private final Lifecycle lifecycle;
  private final Role role;
  private final boolean entering;
  private final IntFunction<Value> leafIn;
  private final Map<Integer, Op> walks = new HashMap<>();

  Subtrees(Program program, Lifecycle lifecycle, Role role, IntFunction<Value> leafIn) {
    this.program = program;
    this.tree = program.chart().tree();
    this.lifecycle = lifecycle;
    this.role = role;
    this.leafIn = leafIn;
    entering = role != Role.EXIT_INSIDE;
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
      List<Variable> parameters =
          role == Role.ENTER_INSIDE
              ? List.of(Variable.LEAVES, Variable.EVENT)
              : List.of(Variable.EVENT);
      walk = program.put(new Procedure(Symbol.of(role, state), parameters, body)).run();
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
        List<Value> leaves =
            tree.leavesInLane(child, lane).stream().<Value>map(StateNumber::new).toList();
        cases.add(new Case(leaves, whole(child)));
      }
    }
    return new Switch(leafIn.apply(lane), cases, whole(largest));
  }
}
