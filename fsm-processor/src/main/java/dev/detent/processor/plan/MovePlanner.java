package dev.detent.processor.plan;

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

/** Works out exit and entry sequences, wherever the chart fixes them. */
final class MovePlanner {
  private final ResolvedChart machine;
  private final Tree tree;
  private final Company company;

  MovePlanner(ResolvedChart machine, Company company) {
    this.machine = machine;
    this.tree = machine.tree();
    this.company = company;
  }

  Move start() {
    Domain all = Domain.below(tree, Tree.ROOT);
    List<Integer> entries = EntrySets.fixedEntries(machine, all, machine.root().initial());
    return new Move(all, null, List.of(), entries, List.of(), firstLeaf(entries), false, false);
  }

  Move plan(Transition transition) {
    boolean shared = company.isPossible(transition);
    boolean rests = machine.mayRest(transition);
    Domain domain = ExitSets.fixedDomain(tree, transition);
    if (transition.isTargetless()) {
      return new Move(domain, null, List.of(), List.of(), List.of(), -1, shared, false);
    }
    // Another region's exits and entries may fall between lanes that are not adjacent.
    if (domain == null || (shared && !areAdjacent(domain.lanes()))) {
      return new Move(null, null, List.of(), null, List.of(), -1, shared, rests);
    }
    // The source and its ancestors are known to be active. What lies beside or below them is not.
    List<Integer> exits = new ArrayList<>();
    Domain unwound = domain;
    for (int state = transition.source(); state != domain.container(); state = tree.parent(state)) {
      if (state == transition.source() || Company.forks(tree, state)) {
        exits.clear();
        unwound = tree.isLeaf(state) ? null : Domain.below(tree, state);
      }
      exits.add(state);
    }
    if (tree.isParallel(domain.container())) {
      exits.clear();
      unwound = domain;
    }
    List<Integer> entries = EntrySets.fixedEntries(machine, domain, transition.targets());
    return new Move(
        domain,
        unwound,
        List.copyOf(exits),
        entries,
        wayBack(transition, domain),
        firstLeaf(entries),
        shared,
        rests);
  }

  private List<Integer> wayBack(Transition transition, Domain domain) {
    int target = transition.targets().get(0);
    int parent = tree.parent(target);
    if (transition.targets().size() > 1
        || transition.push()
        || tree.kind(target) != Kind.DEEP_HISTORY
        || tree.canCoexist(transition.source(), parent)
        || tree.lanes(parent) != domain.lanes()) {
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

  private int firstLeaf(@Nullable List<Integer> entries) {
    return entries == null
        ? -1
        : entries.stream()
            .filter(state -> tree.isLeaf(state) && tree.lane(state) == 0)
            .findFirst()
            .orElse(-1);
  }
}
