package dev.detent.processor.check;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashSet;
import java.util.Set;

/** No two timers of one state have the same id, or a stored one could go to either. */
final class TimerIds {
  private TimerIds() {}

  static void check(ResolvedChart chart, Problems problems) {
    for (State state : chart.nodes()) {
      Set<String> ids = new HashSet<>();
      for (Transition transition : state.transitions()) {
        Transition.Timer timer = transition.timer();
        if (timer != null
            && !transition.isLaterBranch()
            && !timer.id().isEmpty()
            && !ids.add(timer.id())) {
          problems.add(
              transition.origin().at("id"),
              Message.DUPLICATE_TIMER_ID,
              state.type().simpleName(),
              timer.id());
        }
      }
    }
  }
}
