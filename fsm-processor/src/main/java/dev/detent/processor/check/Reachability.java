package dev.detent.processor.check;

import dev.detent.processor.explore.Explorer;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Each state can be reached and is not a dead end, and each {@code @OnDone} can be set off. */
final class Reachability {
  /** Every machine is explored, so the bound is low. Past it, following the arrows has to do. */
  private static final int MOST_STEPS = 30_000;

  private final ResolvedChart chart;
  private final Tree tree;
  private BitSet reached = new BitSet();
  private BitSet completed = new BitSet();

  private Reachability(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
  }

  static void check(ResolvedChart chart, Problems problems) {
    Reachability graph = new Reachability(chart);
    boolean switchable = chart.signature().switchable();
    if (switchable) {
      graph.reached.set(Tree.ROOT, graph.tree.size());
    } else {
      graph.followArrows();
    }
    graph.findCompletions();
    if (!switchable) {
      graph.explore();
    }
    chart.states().forEach(state -> graph.report(state, switchable, problems));
  }

  /**
   * Errs towards reachable: it takes any transition, and any default entry, of a state that is
   * reached.
   */
  private void followArrows() {
    Deque<Integer> work = new ArrayDeque<>(List.of(Tree.ROOT));
    while (!work.isEmpty()) {
      int node = work.remove();
      if (node >= Tree.ROOT && !reached.get(node)) {
        reached.set(node);
        work.add(tree.parent(node));
        work.addAll(tree.isParallel(node) ? tree.children(node) : chart.node(node).initial());
        chart.node(node).transitions().forEach(transition -> work.addAll(transition.targets()));
      }
    }
    reached.clear(tree.size(), chart.nodes().size());
  }

  private void findCompletions() {
    for (int state = tree.size() - 1; state > Tree.ROOT; state--) {
      List<Integer> children = tree.children(state);
      completed.set(
          state,
          tree.isParallel(state)
              ? children.stream().allMatch(completed::get)
              : children.stream().anyMatch(child -> tree.isTerminal(child) && reached.get(child)));
    }
    chart.states().stream()
        .filter(state -> state.transitions(Trigger.DONE).isEmpty())
        .forEach(state -> completed.clear(state.index()));
  }

  /** Narrows both sets to what some run can do, unless there are too many runs to be sure. */
  private void explore() {
    BitSet seen = new BitSet();
    BitSet seenComplete = new BitSet();
    boolean sawAll =
        Explorer.possible(chart)
            .search(
                MOST_STEPS,
                visit -> {
                  seen.or(visit.configuration().active());
                  visit.configuration().completions().forEach(seenComplete::set);
                  return seen.equals(reached) && seenComplete.equals(completed);
                });
    if (sawAll) {
      reached = seen;
      completed = seenComplete;
    }
  }

  private void report(State state, boolean switchable, Problems problems) {
    int index = state.index();
    String name = chart.nameOf(index);
    if (!reached.get(index)) {
      if (reached.get(tree.parent(index))) {
        problems.add(state.origin(), Message.UNREACHABLE, name);
      }
      return;
    }
    if (!switchable && isDeadEnd(state)) {
      problems.add(
          state.origin(),
          Message.DEAD_END,
          name,
          tree.isParallel(tree.parent(index)) ? " or a tick hook" : ", or mark it terminal = true");
    }
    List<Transition> done = state.transitions(Trigger.DONE);
    if (!done.isEmpty() && !completed.get(index)) {
      problems.add(done.get(0).origin(), Message.NEVER_DONE, whyIncomplete(index));
    }
  }

  private boolean isDeadEnd(State state) {
    int index = state.index();
    if (!tree.isLeaf(index)
        || tree.isTerminal(index)
        || state.hooks().keySet().stream().anyMatch(Hook::isTick)) {
      return false;
    }
    // No ancestor can complete while this leaf is active.
    if (tree.outwards(index).stream()
        .flatMap(outer -> chart.node(outer).transitions().stream())
        .anyMatch(it -> it.trigger() != Trigger.DONE)) {
      return false;
    }
    return chart.transitions().stream()
        .noneMatch(
            transition -> {
              if (tree.contains(transition.source(), index)
                  || !tree.canCoexist(transition.source(), index)) {
                return false;
              }
              Domain domain = ExitSets.fixedDomain(tree, transition);
              return domain == null || domain.exits(tree, index);
            });
  }

  private String whyIncomplete(int state) {
    String name = chart.nameOf(state);
    if (tree.isParallel(state)) {
      return tree.children(state).stream()
          .filter(region -> !hasEnd(region))
          .findFirst()
          .map(
              region ->
                  "the region " + chart.nameOf(region) + " of " + name + " has no terminal state")
          .orElse("the regions of " + name + " are never all complete");
    }
    return hasEnd(state)
        ? "no terminal child of " + name + " can be reached"
        : name + " has no terminal child";
  }

  private boolean hasEnd(int state) {
    List<Integer> children = tree.children(state);
    return tree.isParallel(state)
        ? children.stream().allMatch(this::hasEnd)
        : children.stream().anyMatch(tree::isTerminal);
  }
}
