package dev.detent.processor.diagram;

import static java.util.stream.Collectors.joining;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import java.util.List;

/**
 * Completion in SCXML. Its own {@code done.state} events never reach the outer of two nested
 * parallel states, nor pass a region's wrapper. So where a parallel state has an {@code @OnDone},
 * the terminal states raise all completions themselves, in the machine's order.
 */
final class ScxmlCompletions {
  private final ResolvedChart chart;
  private final Tree tree;
  private final ScxmlNames names;
  private final boolean raisesItsOwn;

  ScxmlCompletions(ResolvedChart chart, ScxmlNames names) {
    this.chart = chart;
    this.tree = chart.tree();
    this.names = names;
    this.raisesItsOwn =
        chart.states().stream().anyMatch(it -> tree.isParallel(it.index()) && awaitsIt(it));
  }

  private static boolean awaitsIt(State state) {
    return !state.transitions(Trigger.DONE).isEmpty();
  }

  /** The event that tells a state of its completion. */
  String event(int state) {
    return (raisesItsOwn ? "done-" : "done.state.") + names.state(state);
  }

  /** Adds to a terminal state the completions that it has to raise. */
  void raiseIn(Xml element, int terminal) {
    List<Integer> awaited =
        Completions.completable(tree, terminal).stream()
            .filter(state -> awaitsIt(chart.node(state)) && canComplete(state))
            .toList();
    if (raisesItsOwn && !awaited.isEmpty()) {
      Xml onEntry = element.child("onentry");
      for (int state : awaited) {
        Xml place = tree.isParallel(state) ? onEntry.child("if").set("cond", test(state)) : onEntry;
        place.child("raise").set("event", event(state));
      }
    }
  }

  boolean canComplete(int state) {
    return tree.isParallel(state)
        ? tree.children(state).stream().allMatch(this::canComplete)
        : tree.children(state).stream().anyMatch(tree::isTerminal);
  }

  /** The condition that a state which can complete is complete. */
  String test(int state) {
    if (tree.isParallel(state)) {
      return tree.children(state).stream().map(this::test).collect(joining(" && "));
    }
    List<String> ends =
        tree.children(state).stream().filter(tree::isTerminal).map(names::isIn).toList();
    return ends.size() == 1 ? ends.get(0) : "(" + String.join(" || ", ends) + ")";
  }
}
