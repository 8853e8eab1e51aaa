package dev.detent.processor.check;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.PossibleEntries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** No step enters a data state unless its own method has returned that state's object. */
final class MissingData {
  private final ResolvedChart chart;
  private final Tree tree;
  private final Problems problems;

  private MissingData(ResolvedChart chart, Problems problems) {
    this.chart = chart;
    this.tree = chart.tree();
    this.problems = problems;
  }

  static void check(ResolvedChart chart, Problems problems) {
    if (chart.states().stream().noneMatch(State::data)) {
      return;
    }
    MissingData check = new MissingData(chart, problems);
    PossibleEntries entries = new PossibleEntries(chart);
    check.report(null, entries.ofStart());
    chart.transitions().forEach(transition -> check.report(transition, entries.of(transition)));
  }

  /**
   * Reports the first data state that a step lacks the object of. A null transition is the start.
   */
  private void report(@Nullable Transition transition, List<PossibleEntries.Entry> entries) {
    int returned =
        transition != null && transition.returnsTarget() ? transition.targets().get(0) : -1;
    for (PossibleEntries.Entry entry : entries) {
      for (int state : entry.states()) {
        if (chart.node(state).data() && state != returned) {
          Cause cause = cause(transition, entry, state);
          problems.addOnce(
              List.of(chart.type(), cause.origin()),
              cause.origin(),
              Message.MISSING_DATA,
              chart.nameOf(state),
              cause.how(),
              cause.remedy());
          return;
        }
      }
    }
  }

  /** The annotation to blame. Where many steps pass through one, they share its message. */
  private record Cause(Origin origin, String how, String remedy) {}

  private Cause cause(@Nullable Transition transition, PossibleEntries.Entry entry, int state) {
    String name = chart.nameOf(state);
    String returnIt = "Go there by a method that returns a " + name;
    if (transition != null && transition.pop()) {
      return new Cause(
          transition.origin().at("to"),
          "Pop may go back to it",
          "Keep the data on a state that the push does not exit");
    }
    for (int target : transition == null ? List.<Integer>of() : transition.targets()) {
      if (transition != null && tree.contains(state, target)) {
        return direct(transition, target, state, returnIt);
      }
    }
    int recalled = entry.recalled();
    if (recalled >= 0
        && (tree.kind(recalled) == Kind.DEEP_HISTORY
            ? tree.isBelow(state, tree.parent(recalled))
            : tree.parent(state) == tree.parent(recalled))) {
      return new Cause(
          chart.node(recalled).origin(),
          "the history " + chart.nameOf(recalled) + " may go back to it",
          "Keep the data on a state that stays active meanwhile");
    }
    for (int history : entry.empty()) {
      if (chart.node(history).initial().stream().anyMatch(it -> tree.contains(state, it))) {
        return new Cause(
            chart.node(history).origin().at("fallback"),
            "the history " + chart.nameOf(history) + " falls back to it",
            "Fall back to another state");
      }
    }
    return byDefault(transition, state, returnIt);
  }

  private Cause direct(Transition transition, int target, int state, String returnIt) {
    Origin origin = transition.returnsTarget() ? transition.origin() : transition.origin().at("to");
    if (target == state) {
      return new Cause(origin, "this transition enters it", returnIt);
    }
    String way = " it on the way to " + chart.nameOf(target);
    return tree.canCoexist(transition.source(), state)
        ? new Cause(
            origin,
            "this transition exits and re-enters" + way,
            "Keep the transition inside "
                + chart.nameOf(state)
                + ", return a new "
                + chart.nameOf(state))
        : new Cause(origin, "this transition enters" + way, returnIt);
  }

  private Cause byDefault(@Nullable Transition transition, int state, String returnIt) {
    int parent = tree.parent(state);
    String step =
        transition == null
            ? "the start"
            : "\"" + transition.label(chart::nameOf) + "\" of " + chart.nameOf(transition.source());
    if (tree.isParallel(parent)) {
      return new Cause(
          chart.node(state).origin().at("data"),
          step + " enters it, as a region of " + chart.nameOf(parent) + ",",
          "Move the data to a child of " + chart.nameOf(state));
    }
    for (int outer : tree.outwards(parent)) {
      if (chart.node(outer).initial().stream().anyMatch(it -> tree.contains(state, it))) {
        return new Cause(
            chart.layoutOrigin(outer).at("initial"),
            step + " enters it, as the default of " + chart.nameOf(outer) + ",",
            transition == null ? "Start in a state without data" : returnIt);
      }
    }
    return new Cause(
        transition == null ? chart.root().origin() : transition.origin(),
        step + " may enter it",
        returnIt);
  }
}
