package dev.detent.processor.lower;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.EntrySets;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the chart fixes about the exits and entries of one transition.
 *
 * @param domain null if the runtime has to find the exits
 * @param variableExits where the exits start, if the chart does not say which states are active
 *     there
 * @param exits the states to exit after that
 * @param entries null if they depend on a history or the stack
 * @param historyPath if all it does is return, from outside, to what a deep history holds: the
 *     states to enter down to that history's parent. Otherwise empty
 * @param firstLeaf the leaf that the entries put in lane 0; -1 if they leave it alone
 */
record StepPlan(
    @Nullable Domain domain,
    @Nullable Domain variableExits,
    List<Integer> exits,
    @Nullable List<Integer> entries,
    List<Integer> historyPath,
    int firstLeaf) {

  /** The step that starts the machine. */
  static StepPlan ofStart(ResolvedChart chart) {
    Domain all = Domain.below(chart.tree(), Tree.ROOT);
    List<Integer> entries = EntrySets.fixedEntries(chart, all, chart.root().initial());
    return new StepPlan(all, null, List.of(), entries, List.of(), firstLeaf(chart.tree(), entries));
  }

  static StepPlan of(ResolvedChart chart, Transition transition, boolean mayShare) {
    Tree tree = chart.tree();
    Domain domain = ExitSets.fixedDomain(tree, transition);
    if (transition.isTargetless()) {
      return new StepPlan(domain, null, List.of(), List.of(), List.of(), -1);
    }
    // Another region's exits and entries may fall between lanes that are not adjacent.
    if (domain == null || (mayShare && !areAdjacent(domain.lanes()))) {
      return new StepPlan(null, null, List.of(), null, List.of(), -1);
    }

    // The source and its ancestors are known to be active. What lies beside or below them is not.
    List<Integer> exits = new ArrayList<>();
    Domain variable = domain;
    if (!tree.isParallel(domain.container())) {
      for (int state = transition.source();
          state != domain.container();
          state = tree.parent(state)) {
        if (state == transition.source() || tree.forks(state)) {
          exits.clear();
          variable = tree.isLeaf(state) ? null : Domain.below(tree, state);
        }
        exits.add(state);
      }
    }
    List<Integer> entries = EntrySets.fixedEntries(chart, domain, transition.targets());
    return new StepPlan(
        domain,
        variable,
        exits,
        entries,
        historyPath(chart, transition, domain),
        firstLeaf(tree, entries));
  }

  /** Whether the runtime works out where it leads. */
  boolean isRouted() {
    return entries == null;
  }

  private static List<Integer> historyPath(
      ResolvedChart chart, Transition transition, Domain domain) {
    Tree tree = chart.tree();
    int target = transition.targets().get(0);
    int parent = tree.parent(target);
    if (transition.targets().size() > 1
        || transition.push()
        || tree.kind(target) != Kind.DEEP_HISTORY
        || tree.canCoexist(transition.source(), parent)
        || tree.lanes(parent) != domain.lanes()
        || EntrySets.fixedEntries(chart, domain, chart.fallback(target)) == null) {
      return List.of();
    }
    return tree.outwards(parent).stream()
        .filter(state -> state > domain.container())
        .sorted()
        .toList();
  }

  private static boolean areAdjacent(long lanes) {
    return Long.bitCount(lanes & ~(lanes << 1)) == 1;
  }

  static int firstLeaf(Tree tree, @Nullable List<Integer> entries) {
    for (int state : entries == null ? List.<Integer>of() : entries) {
      if (tree.isLeaf(state) && tree.lane(state) == 0) {
        return state;
      }
    }
    return -1;
  }
}
