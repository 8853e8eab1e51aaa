package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Checks that stored states can be active together. */
final class Configurations {
  private Configurations() {}

  /**
   * Checks that states make a configuration below {@code top}, and returns its leaves by lane.
   *
   * @param allRegions whether a parallel {@code top} needs all its own regions
   */
  static int[] leavesByLane(
      ChartState top, List<ChartState> states, boolean allRegions, ChartIndex chart) throws Misfit {
    if (states.isEmpty()) {
      throw new Misfit("no state is given");
    }
    BitSet given = new BitSet();
    for (ChartState state : states) {
      requireBelow(state, top);
      for (ChartState node = state; node.index > top.index; node = node.up()) {
        given.set(node.index);
      }
    }
    int[] leaves = new int[chart.top().width];
    Arrays.fill(leaves, MachineCore.NONE);
    collect(top, given, allRegions, leaves);
    return leaves;
  }

  static void requireBelow(ChartState state, ChartState top) throws Misfit {
    if (!state.isBelow(top)) {
      throw new Misfit(state + " is not inside " + top);
    }
  }

  private static void collect(ChartState node, BitSet given, boolean allRegions, int[] leaves)
      throws Misfit {
    if (node.children.length == 0) {
      leaves[node.lane] = node.index;
      return;
    }
    List<ChartState> present = new ArrayList<>();
    List<ChartState> absent = new ArrayList<>();
    for (ChartState child : node.children) {
      (given.get(child.index) ? present : absent).add(child);
    }
    if (present.isEmpty()) {
      throw new Misfit(
          node + " (id " + node.id() + ") is composite, and none of its leaves is given");
    }
    if (node.kind != Kind.PARALLEL && present.size() > 1) {
      throw new Misfit(present.get(0) + " and " + present.get(1) + " cannot be active together");
    }
    if (node.kind == Kind.PARALLEL && allRegions && !absent.isEmpty()) {
      throw new Misfit(
          "no state is given for the region "
              + absent.get(0)
              + " (id "
              + absent.get(0).id()
              + ") of "
              + node);
    }
    for (ChartState child : present) {
      collect(child, given, true, leaves);
    }
  }
}
