package dev.detent.processor.check;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Transition;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Tag;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Assumption;
import dev.detent.processor.verify.Traps;
import dev.detent.processor.verify.Verifier;
import dev.detent.processor.verify.WayText;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine cannot come to rest where it is stuck. */
final class Stuck {
  private final ResolvedChart chart;
  private final WayText text;

  private Stuck(ResolvedChart chart) {
    this.chart = chart;
    text = new WayText(chart);
  }

  /**
   * Leaves out what follows from other messages.
   *
   * @param explained states of which another message says that the machine stays there
   * @param faulty methods of which another message says that their event is lost
   */
  static void check(
      ResolvedChart chart,
      Verifier verifier,
      BitSet explained,
      List<Call> faulty,
      Problems problems) {
    BitSet excused = (BitSet) explained.clone();
    chart.states().stream()
        .filter(state -> state.origin().suppresses(Tag.STUCK.key()))
        .forEach(state -> excused.set(state.index()));
    Stuck check = new Stuck(chart);
    Traps.find(verifier, excused, faulty).forEach(trap -> check.report(trap, problems));
  }

  private void report(Traps.Trap trap, Problems problems) {
    int place =
        trap.states().stream().min(Comparator.comparing(chart.tree()::isTerminal)).orElseThrow();
    Origin origin = chart.node(place).origin();
    String where =
        text.states(trap.states(), "and") + (trap.states().size() > 1 ? " together" : "");
    String ending = text.ending(trap.way());
    if (trap.sense() instanceof Traps.Incomplete incomplete) {
      problems.add(
          origin,
          Message.STUCK_INCOMPLETE,
          where,
          chart.nameOf(incomplete.state()),
          cause(trap),
          ending);
    } else {
      Message message =
          trap.sense() == Traps.Whole.FROZEN ? Message.STUCK_FROZEN : Message.STUCK_UNFINISHED;
      problems.add(origin, message, where, cause(trap), ending);
    }
  }

  private String cause(Traps.Trap trap) {
    List<String> causes =
        trap.states().stream().flatMap(state -> waitOf(state, trap).stream()).toList();
    if (!causes.isEmpty()) {
      return Text.list(causes, "and");
    }
    int first = trap.states().get(0);
    int parent = chart.tree().parent(first);
    if (trap.states().size() == 1
        && chart.tree().isTerminal(first)
        && !chart.tree().isParallel(chart.tree().parent(parent))) {
      return "it completes " + chart.nameOf(parent) + ", but no @OnDone leads on from there";
    }
    return trap.onward().isEmpty()
        ? "nothing leads on from there"
        : "it can only go on to " + text.states(trap.onward(), "or");
  }

  /** What holds up a transition that would lead out of the trap. */
  private Optional<String> waitOf(int state, Traps.Trap trap) {
    List<Integer> inside = Stream.concat(trap.states().stream(), trap.onward().stream()).toList();
    for (Transition transition : chart.node(state).transitions()) {
      Transition.Timer timer = transition.timer();
      if (transition.isTargetless()
          || (transition.pop() && !trap.onward().isEmpty())
          || transition.targets().stream()
              .anyMatch(
                  to ->
                      chart.tree().isHistory(to)
                          || inside.stream().anyMatch(it -> chart.tree().contains(to, it)))) {
        continue;
      }
      if (timer != null && !timer.repeat() && !chart.choiceOf(transition).certain()) {
        return Optional.of(
            text.withSource(transition)
                + " does not repeat, so it is spent if its condition fails");
      }
      if (timer != null && !timer.repeat() && hasFailed(state, trap)) {
        return Optional.of(
            text.withSource(transition) + " does not repeat, so it is spent if its step fails");
      }
      if (!transition.in().isEmpty()) {
        return Optional.of(
            chart.nameOf(state) + " waits for " + text.states(transition.in(), "and"));
      }
      if (transition.pop()) {
        return Optional.of(chart.nameOf(state) + " has nothing to pop");
      }
    }
    return Optional.empty();
  }

  private static boolean hasFailed(int state, Traps.Trap trap) {
    return trap.way().assumed().stream()
        .anyMatch(it -> it instanceof Assumption.Throws failure && failure.from() == state);
  }
}
