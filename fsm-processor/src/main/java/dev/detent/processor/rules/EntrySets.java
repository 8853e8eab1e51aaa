package dev.detent.processor.rules;

import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a transition enters. */
public final class EntrySets {
  private EntrySets() {}

  /** The states to enter, in chart order; null if they depend on what a history remembers. */
  public static @Nullable List<Integer> fixedEntries(
      ResolvedChart chart, Domain domain, List<Integer> targets) {
    List<Integer> histories = new ArrayList<>();
    NavigableSet<Integer> entries =
        entries(
            chart,
            domain,
            targets,
            history -> {
              histories.add(history);
              return chart.fallback(history);
            });
    return histories.isEmpty() ? List.copyOf(entries) : null;
  }

  /** The states to enter, given what each history stands for. */
  public static NavigableSet<Integer> entries(
      ResolvedChart chart,
      Domain domain,
      List<Integer> targets,
      IntFunction<List<Integer>> history) {
    Tree tree = chart.tree();
    NavigableSet<Integer> entries = new TreeSet<>();
    if (tree.isParallel(domain.container())) {
      tree.children(domain.container()).stream()
          .filter(region -> domain.exits(tree, region))
          .forEach(entries::add);
    }
    addPaths(tree, domain.container(), targets, history, entries);
    for (Integer state = entries.higher(Tree.ROOT); state != null; state = entries.higher(state)) {
      Integer following = entries.higher(state);
      if (tree.isParallel(state)) {
        entries.addAll(tree.children(state));
      } else if (following == null || !tree.contains(state, following)) {
        addPaths(tree, state, chart.node(state).initial(), history, entries);
      }
    }
    return entries;
  }

  private static void addPaths(
      Tree tree,
      int container,
      List<Integer> targets,
      IntFunction<List<Integer>> history,
      NavigableSet<Integer> entries) {
    for (int target : targets) {
      if (tree.isHistory(target)) {
        addPaths(tree, container, history.apply(target), history, entries);
      } else {
        for (int state = target; state > container; state = tree.parent(state)) {
          entries.add(state);
        }
      }
    }
  }
}
