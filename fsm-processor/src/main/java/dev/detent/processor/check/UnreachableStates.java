package dev.detent.processor.check;

import dev.detent.processor.model.State;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;

/** Each state can be reached. */
final class UnreachableStates {
  private UnreachableStates() {}

  /** Leaves out the states that only a transition with a message of its own leads to. */
  static void check(ResolvedChart chart, Reach reach, BitSet cutOff, Problems problems) {
    for (State state : chart.states()) {
      int index = state.index();
      if (!reach.isReached(index)
          && reach.isReached(chart.tree().parent(index))
          && !cutOff.get(index)) {
        problems.add(state.origin(), Message.UNREACHABLE, chart.nameOf(index));
      }
    }
  }
}
