package dev.detent.processor.check;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.EntrySets;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds trapped leaves: those where an unguarded {@code @When} comes first and always leads to
 * another trapped leaf.
 */
final class EndlessLoops {
  private final ResolvedChart chart;
  private final Tree tree;
  private final List<Transition> whens;

  /** For each leaf that may be trapped, where each transition of its first choice leads. */
  private final Map<Integer, List<Hop>> trapped = new TreeMap<>();

  private EndlessLoops(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
    whens =
        chart.transitions().stream()
            .filter(transition -> transition.trigger() == Trigger.WHEN)
            .toList();
  }

  /** Returns whether all is well. */
  static boolean check(ResolvedChart chart, Problems problems) {
    EndlessLoops loops = new EndlessLoops(chart);
    loops.findTrapped();
    loops.trapped.keySet().forEach(leaf -> loops.report(leaf, problems));
    return loops.trapped.isEmpty();
  }

  private void findTrapped() {
    for (int leaf = Tree.ROOT + 1; leaf < tree.size(); leaf++) {
      List<Hop> hops = tree.isLeaf(leaf) ? forcedHops(leaf) : null;
      if (hops != null) {
        trapped.put(leaf, hops);
      }
    }
    for (boolean shrunk = true; shrunk; ) {
      shrunk = false;
      // A chain mostly runs forwards, so going backwards frees it in one pass.
      for (int leaf = tree.size() - 1; leaf > Tree.ROOT; leaf--) {
        List<Hop> hops = trapped.get(leaf);
        if (hops != null
            && hops.stream()
                .anyMatch(hop -> hop.leaves().stream().noneMatch(trapped::containsKey))) {
          trapped.remove(leaf);
          shrunk = true;
        }
      }
    }
  }

  /** Null if anything could let the machine rest in the leaf, or take it somewhere unknown. */
  private @Nullable List<Hop> forcedHops(int leaf) {
    Choice first =
        tree.outwards(leaf).stream()
            .flatMap(state -> chart.choices(state, Trigger.WHEN).stream())
            .findFirst()
            .orElse(null);
    if (first == null || !first.certain() || mayFinish(leaf) || mayBePreempted(leaf, first)) {
      return null;
    }
    List<Hop> hops = new ArrayList<>();
    for (Transition transition :
        first.transitions().stream().flatMap(it -> chart.branches(it).stream()).toList()) {
      Domain domain = ExitSets.fixedDomain(tree, transition);
      List<Integer> entries =
          domain == null ? null : EntrySets.fixedEntries(chart, domain, transition.targets());
      if (domain == null || entries == null) {
        return null;
      }
      hops.add(
          new Hop(
              transition,
              domain.exits(tree, leaf)
                  ? entries.stream().filter(tree::isLeaf).toList()
                  : List.of(leaf)));
    }
    return hops;
  }

  private boolean mayFinish(int leaf) {
    return tree.isTerminal(leaf) && Completions.completable(tree, leaf).contains(Tree.ROOT);
  }

  /** Whether another region can choose some other transition that exits the leaf. */
  private boolean mayBePreempted(int leaf, Choice own) {
    List<Integer> neighbours = new ArrayList<>();
    for (int other = Tree.ROOT + 1; tree.width(Tree.ROOT) > 1 && other < tree.size(); other++) {
      if (other != leaf && tree.isLeaf(other) && tree.canCoexist(leaf, other)) {
        neighbours.add(other);
      }
    }
    return !neighbours.isEmpty()
        && whens.stream()
            .anyMatch(
                when -> {
                  Domain domain = ExitSets.fixedDomain(tree, when);
                  return when.source() != own.transition().source()
                      && (domain == null || domain.exits(tree, leaf))
                      && neighbours.stream().anyMatch(other -> tree.contains(when.source(), other));
                });
  }

  /**
   * Follows the trap from a leaf until it closes. Each loop is reported once, at its first
   * transition.
   */
  private void report(int start, Problems problems) {
    List<Integer> leaves = new ArrayList<>();
    List<Transition> path = new ArrayList<>();
    int leaf = start;
    while (!leaves.contains(leaf)) {
      leaves.add(leaf);
      Hop hop = Objects.requireNonNull(trapped.get(leaf)).get(0);
      path.add(hop.transition());
      leaf = hop.leaves().stream().filter(trapped::containsKey).findFirst().orElseThrow();
    }
    if (leaf == start && leaves.stream().allMatch(other -> other >= start)) {
      String route =
          path.stream()
                  .map(transition -> chart.nameOf(transition.source()))
                  .collect(Collectors.joining(" -> "))
              + " -> "
              + chart.nameOf(path.get(0).source());
      problems.add(path.get(0).origin(), Message.ENDLESS_LOOP, route, ", or make it polled");
    }
  }

  private record Hop(Transition transition, List<Integer> leaves) {}
}
