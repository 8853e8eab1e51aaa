package dev.detent.processor.diagram;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * A transition from a parallel state into its regions exits only those regions, where SCXML would
 * exit the whole state. So such a region gets a <em>wrapper</em>: a state around it, which holds a
 * copy of the transition as an internal one.
 */
final class ScxmlRegions {
  private final ResolvedChart chart;
  private final Tree tree;
  private final BitSet wrapped = new BitSet();

  ScxmlRegions(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
    chart.transitions().forEach(transition -> copiedTo(transition).forEach(wrapped::set));
  }

  boolean isWrapped(int region) {
    return wrapped.get(region);
  }

  /** The regions whose wrappers take a transition in place of its source; usually none. */
  List<Integer> copiedTo(Transition transition) {
    int source = transition.source();
    if (!tree.isParallel(source) || !staysInSource(transition)) {
      return List.of();
    }
    List<Integer> regions =
        tree.children(source).stream()
            .filter(region -> transition.targets().stream().anyMatch(it -> leadsTo(it, region)))
            .toList();
    // The root is written as a state around its regions, so it can exit them all by itself.
    return source == Tree.ROOT && regions.equals(tree.children(source)) ? List.of() : regions;
  }

  /** A history of the parallel state itself stands for states in all its regions. */
  private boolean leadsTo(int target, int region) {
    return tree.contains(region, target)
        || (tree.isHistory(target) && tree.parent(target) == tree.parent(region));
  }

  /** Whether it leads to descendants of its source without exiting the source. */
  boolean staysInSource(Transition transition) {
    return ExitSets.descends(tree, transition.source(), transition.targets())
        && (!transition.reenter() || transition.source() == Tree.ROOT);
  }

  /**
   * The outermost region whose wrapper would wrongly contain a transition. One from a region to
   * itself, say, exits the parallel state, but SCXML would stop at the wrapper.
   */
  OptionalInt wrapperInTheWay(Transition transition) {
    if (transition.targets().isEmpty() || staysInSource(transition)) {
      return OptionalInt.empty();
    }
    int container =
        ExitSets.domain(tree, transition.source(), transition.targets(), transition.reenter())
            .container();
    return tree.outwards(transition.source()).stream()
        .filter(state -> isWrapped(state) && tree.isBelow(state, container))
        .filter(region -> transition.targets().stream().allMatch(it -> tree.contains(region, it)))
        .mapToInt(Integer::intValue)
        .min();
  }

  /**
   * Whether the copies of a transition could fare differently than the transition in a conflict.
   */
  boolean hasRival(Transition transition) {
    List<Integer> regions = copiedTo(transition);
    if (regions.isEmpty()
        || transition.trigger() == Trigger.AFTER
        || transition.trigger() == Trigger.DONE) {
      return false;
    }
    int source = transition.source();
    for (State inner : chart.nodes().subList(source + 1, tree.last(source) + 1)) {
      int region = tree.childToward(source, inner.index());
      boolean hasCopy = regions.contains(region);
      // A search that ends inside a wrapper never finds the copy.
      if (hasCopy
          && (shareEvent(transition, inner.deferred())
              || shareEvent(transition, inner.rejected()))) {
        return true;
      }
      for (Transition rival : inner.transitions(transition.trigger())) {
        boolean competes =
            rival.trigger() != Trigger.EVENT || shareEvent(transition, rival.events());
        // A rival that beats one copy must beat them all, and must not lose to an earlier one.
        boolean matters =
            hasCopy ? rival.isTargetless() || regions.size() > 1 : mayLeave(rival, region);
        if (competes && matters) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean shareEvent(Transition transition, List<EventKind> events) {
    return chart
        .eventClasses()
        .covered(transition.events())
        .intersects(chart.eventClasses().covered(events));
  }

  private boolean mayLeave(Transition transition, int region) {
    Domain domain = ExitSets.fixedDomain(tree, transition);
    return !transition.isTargetless()
        && (domain == null || !tree.contains(region, domain.container()));
  }
}
