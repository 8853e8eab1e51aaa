package dev.detent.processor.check;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Under {@code exhaustive}, each leaf decides each event whatever its guards say. */
final class Exhaustiveness {
  private Exhaustiveness() {}

  /** Returns the positions of the events that were reported. */
  static BitSet check(ResolvedChart chart, Problems problems) {
    BitSet reported = new BitSet();
    if (!chart.exhaustive()) {
      return reported;
    }
    Tree tree = chart.tree();
    EventClasses events = chart.eventClasses();
    List<BitSet> missing = new ArrayList<>();
    StringBuilder pairs = new StringBuilder();
    for (State state : chart.rootAndStates()) {
      int index = state.index();
      BitSet undecided = new BitSet();
      if (index == Tree.ROOT) {
        undecided.set(0, events.known().size());
      } else {
        undecided.or(missing.get(tree.parent(index)));
      }
      undecided.andNot(events.covered(state.deferred()));
      undecided.andNot(events.covered(state.rejected()));
      for (Choice choice : chart.choices(index, Trigger.EVENT)) {
        // A misspelt guard may be half of a pair of opposites.
        if ((choice.certain() || Ties.isMisspelt(choice)) && choice.event() != null) {
          undecided.andNot(events.covered(List.of(choice.event())));
        }
      }
      missing.add(undecided);
      boolean finishes = tree.isTerminal(index) && tree.parent(index) == Tree.ROOT;
      if (tree.isLeaf(index) && !finishes && !undecided.isEmpty()) {
        reported.or(undecided);
        pairs
            .append("\n  ")
            .append(chart.nameOf(index))
            .append(": ")
            .append(
                undecided.stream()
                    .mapToObj(atom -> name(events.known().get(atom), chart))
                    .collect(Collectors.joining(", ")));
      }
    }
    if (!pairs.isEmpty()) {
      problems.add(
          chart.root().origin().at("exhaustive"),
          Message.NOT_EXHAUSTIVE,
          chart.nameOf(Tree.ROOT),
          pairs);
    }
    return reported;
  }

  private static String name(EventKind atom, ResolvedChart chart) {
    return atom.equals(chart.events().all()) ? "any other " + atom.name() : atom.name();
  }
}
