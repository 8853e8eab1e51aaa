package dev.detent.processor.explore;

import dev.detent.processor.explore.Configuration.Frame;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.EntrySets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Takes one step from a configuration. */
final class Successor {
  /** How many stack entries a search of what is possible keeps in order. */
  private static final int KNOWN_FRAMES = 3;

  private final ResolvedChart chart;
  private final Tree tree;
  private final boolean exact;
  private final BitSet before;
  private final BitSet active;
  private final Map<Integer, List<Integer>> history;
  private final List<Frame> stack;
  private final Set<Frame> buried;
  private final List<Integer> completions;
  private final Map<Integer, Long> timers;
  private boolean finished;

  /** An exact search tracks time and the whole stack. */
  Successor(ResolvedChart chart, Configuration from, boolean exact) {
    this.chart = chart;
    this.tree = chart.tree();
    this.exact = exact;
    before = from.active();
    active = (BitSet) before.clone();
    history = new HashMap<>(from.history());
    stack = new ArrayList<>(from.stack());
    buried = new HashSet<>(from.buried());
    completions = new ArrayList<>(from.completions());
    timers = new HashMap<>(from.timers());
  }

  static Configuration start(ResolvedChart chart, boolean exact) {
    Configuration empty =
        new Configuration(
            new BitSet(), Map.of(), List.of(), Set.of(), List.of(), Map.of(), false, false);
    Successor first = new Successor(chart, empty, exact);
    first.enter(Tree.ROOT);
    return first.take(
        List.of(
            new Pick(null, Domain.below(chart.tree(), Tree.ROOT), chart.root().initial(), null)));
  }

  Configuration take(List<Pick> picks) {
    TreeSet<Integer> entries = new TreeSet<>();
    for (Pick pick : picks) {
      List<Integer> exits =
          before.stream().filter(state -> pick.domain().exits(tree, state)).boxed().toList();
      int popped = stack.lastIndexOf(pick.popped());
      if (popped >= 0) {
        stack.remove(popped);
      }
      exits.forEach(this::exit);
      if (pick.transition() != null && pick.transition().push()) {
        push(new Frame(pick.domain().container(), exits.stream().filter(tree::isLeaf).toList()));
      }
      if (pick.domain().lanes() != 0) {
        entries.addAll(
            EntrySets.entries(
                chart,
                pick.domain(),
                pick.targets(),
                node -> history.getOrDefault(node, chart.fallback(node))));
      }
    }
    entries.forEach(this::enter);
    return new Configuration(
        active,
        Map.copyOf(history),
        List.copyOf(stack),
        Set.copyOf(buried),
        List.copyOf(completions),
        Map.copyOf(timers),
        true,
        finished);
  }

  private void push(Frame frame) {
    stack.add(frame);
    if (!exact && stack.size() > KNOWN_FRAMES) {
      buried.add(stack.remove(0));
    }
  }

  private void exit(int state) {
    active.clear(state);
    for (int node : tree.histories(state)) {
      boolean deep = tree.kind(node) == Kind.DEEP_HISTORY;
      history.put(
          node,
          before.stream()
              .filter(
                  inner ->
                      deep
                          ? tree.isLeaf(inner) && tree.isBelow(inner, state)
                          : tree.parent(inner) == state)
              .boxed()
              .toList());
    }
    stack.removeIf(frame -> frame.container() == state);
    buried.removeIf(frame -> frame.container() == state);
    timers.keySet().removeIf(timer -> chart.transitions().get(timer).source() == state);
  }

  private void enter(int state) {
    active.set(state);
    if (exact) {
      for (Transition timer : chart.node(state).transitions()) {
        if (timer.timer() != null) {
          timers.put(
              timer.index(),
              timer.timer().delay() == null ? timer.timer().nanos() : Explorer.UNKNOWN_TIME);
        }
      }
    }
    if (tree.isTerminal(state)) {
      for (int outer : Completions.completable(tree, state)) {
        if (!isComplete(outer)) {
          return;
        }
        finished |= outer == Tree.ROOT;
        if (!chart.node(outer).transitions(Trigger.DONE).isEmpty()) {
          completions.add(outer);
        }
      }
    }
  }

  private boolean isComplete(int state) {
    List<Integer> children = tree.children(state);
    return tree.isParallel(state)
        ? children.stream().allMatch(this::isComplete)
        : children.stream().anyMatch(child -> tree.isTerminal(child) && active.get(child));
  }
}
