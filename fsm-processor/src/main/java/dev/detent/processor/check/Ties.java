package dev.detent.processor.check;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.Priority;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Within a state, no two transitions tie and none is always beaten by another. */
final class Ties {
  private final ResolvedChart chart;
  private final Problems problems;
  private final Set<Integer> blamed = new HashSet<>();

  private Ties(ResolvedChart chart, Problems problems) {
    this.chart = chart;
    this.problems = problems;
  }

  /** Returns whether all is well. */
  static boolean check(ResolvedChart chart, Problems problems) {
    Ties ties = new Ties(chart, problems);
    for (State state : chart.rootAndStates()) {
      for (Trigger trigger : Priority.COMPETING) {
        List<Choice> choices = chart.choices(state.index(), trigger);
        ties.findTies(choices);
        ties.findShadowed(choices);
      }
    }
    return ties.blamed.isEmpty();
  }

  private void findTies(List<Choice> choices) {
    for (int second = 1; second < choices.size(); second++) {
      Choice later = choices.get(second);
      for (int first = second - 1;
          first >= 0 && choices.get(first).transition().order() == later.transition().order();
          first--) {
        Choice earlier = choices.get(first);
        if (Priority.compare(earlier, later) == 0
            && compete(earlier, later)
            && !share(earlier, later)
            && !isMisspelt(earlier)
            && !isMisspelt(later)
            && blamed.add(later.transition().index())) {
          problems.add(
              later.transition().origin(),
              Message.TIE,
              chart.nameOf(later.transition().source()),
              sharedEvent(earlier, later),
              describe(earlier.transition()),
              describe(later.transition()),
              later.certain() ? " or a guard, or remove one" : "");
        }
      }
    }
  }

  /** Whether an event of a known class puts both to the test. */
  private boolean compete(Choice a, Choice b) {
    return a.event() == null || b.event() == null || classesOf(a).overlap(a.event(), b.event());
  }

  /** Names an event that both take, where their labels do not show one. */
  private String sharedEvent(Choice a, Choice b) {
    EventKind one = a.event();
    EventKind other = b.event();
    if (one == null || other == null || one.equals(other)) {
      return "";
    }
    BitSet shared = classesOf(a).covered(List.of(one));
    shared.and(classesOf(a).covered(List.of(other)));
    return " on " + classesOf(a).known().get(shared.nextSetBit(0)).name();
  }

  private static boolean share(Choice a, Choice b) {
    return a.transitions().stream()
        .anyMatch(one -> b.transitions().stream().anyMatch(other -> one.index() == other.index()));
  }

  /** Half of a pair of opposite guards may be misspelt, which has its own message. */
  static boolean isMisspelt(Choice choice) {
    Transition.Guard guard = choice.transition().guard();
    return guard != null && !guard.call().resolved();
  }

  private void findShadowed(List<Choice> choices) {
    List<Choice> certain = choices.stream().filter(Choice::certain).toList();
    for (Transition transition :
        choices.stream().flatMap(choice -> choice.transitions().stream()).toList()) {
      for (Choice rival : certain) {
        if (!blamed.contains(transition.index())
            && !blamed.contains(rival.transition().index())
            && rival.transition().order() <= transition.order()
            && beats(rival.transition(), transition, choices, certain)) {
          blamed.add(transition.index());
          reportShadowed(transition, rival);
        }
      }
    }
  }

  private void reportShadowed(Transition loser, Choice winner) {
    String state = chart.nameOf(loser.source());
    String first = describe(winner.transition());
    Transition opposite = winner.opposite();
    if (opposite == null) {
      problems.add(loser.origin(), Message.SHADOWED, describe(loser), state, first);
    } else {
      problems.add(
          loser.origin(),
          Message.SHADOWED_BY_PAIR,
          describe(loser),
          state,
          first,
          describe(opposite));
    }
  }

  /**
   * Whether one transition, or the pair that it leads, is tried first for all the events of
   * another.
   */
  private boolean beats(
      Transition winner, Transition loser, List<Choice> choices, List<Choice> certain) {
    if (winner.index() == loser.index() || !mayOverlap(winner, loser)) {
      return false;
    }
    for (Choice own : choices) {
      if (own.transitions().stream().noneMatch(transition -> transition.index() == loser.index())) {
        continue;
      }
      BitSet left =
          own.event() == null
              ? BitSet.valueOf(new long[] {1})
              : classesOf(own).covered(List.of(own.event()));
      for (Choice rival : certain) {
        if (rival.transition().index() == winner.index() && Priority.compare(rival, own) < 0) {
          left.andNot(
              rival.event() == null
                  ? (BitSet) left.clone()
                  : classesOf(own).covered(List.of(rival.event())));
        }
      }
      if (!left.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private boolean mayOverlap(Transition a, Transition b) {
    EventClasses classes = chart.classesOf(a.trigger());
    return a.kinds().isEmpty() || classes.covered(a.kinds()).intersects(classes.covered(b.kinds()));
  }

  private EventClasses classesOf(Choice choice) {
    return chart.classesOf(choice.transition().trigger());
  }

  private String describe(Transition transition) {
    String targets = transition.destination(chart::nameOf);
    return transition.label(chart::nameOf) + (targets.isEmpty() ? "" : " -> " + targets);
  }
}
