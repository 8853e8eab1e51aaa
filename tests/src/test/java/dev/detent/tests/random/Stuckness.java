package dev.detent.tests.random;

import dev.detent.runtime.Chart.Trigger;
import dev.detent.tests.random.Interpreter.Rest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The three senses of {@code stuck}, read off an exploration of the interpreter. */
record Stuckness(Exploration search) {
  /** Whether each rest can still get to where the machine has finished. */
  List<Boolean> mayFinish() {
    return mayReach(Rest::finished, move -> false);
  }

  List<Boolean> mayCompleteOrLeave(Node state) {
    return mayReach(
        rest -> !rest.memory().active.contains(state) || rest.memory().isComplete(state),
        move -> move.exited.contains(state));
  }

  List<Boolean> mayDoAnything() {
    return mayReach(
        rest -> rest.finished() || rest.memory().active.stream().anyMatch(Stuckness::hasWork),
        move -> move.enters);
  }

  /** Whether some rest is stuck, leaving out what a state that has completed once can add. */
  boolean anywhere(RandomChart chart) {
    List<Boolean> mayFinish = mayFinish();
    return (mayFinish.contains(true) && mayFinish.contains(false))
        || mayDoAnything().contains(false)
        || chart.states().stream()
            .filter(state -> state.edges.stream().anyMatch(edge -> edge.trigger == Trigger.DONE))
            .filter(
                state -> state.edges.stream().noneMatch(edge -> edge.goesDown() && !edge.reenter))
            .anyMatch(state -> mayCompleteOrLeave(state).contains(false));
  }

  private static boolean hasWork(Node state) {
    return state.hooks.keySet().stream().anyMatch(hook -> hook.name().endsWith("UPDATE"))
        || state.edges.stream()
            .anyMatch(edge -> edge.targets.isEmpty() && !edge.pop && edge.trigger != Trigger.ERROR);
  }

  private List<Boolean> mayReach(Predicate<Rest> goal, Predicate<Exploration.Move> goalMove) {
    List<Boolean> reaches = new ArrayList<>(search.rests.stream().map(goal::test).toList());
    for (boolean grown = true; grown; ) {
      grown = false;
      for (int rest = reaches.size() - 1; rest >= 0; rest--) {
        if (!reaches.get(rest)
            && search.moves.get(rest).stream()
                .anyMatch(move -> goalMove.test(move) || reaches.get(move.to))) {
          reaches.set(rest, true);
          grown = true;
        }
      }
    }
    return reaches;
  }
}
