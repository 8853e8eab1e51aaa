package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays a chart out in lanes as the processor did: regions side by side, other siblings in the same
 * lanes. Also exits and enters states by lane, for steps that generated code does not spell out.
 */
final class Lanes {
  private Lanes() {}

  /** Fills in the children, the extent and the lanes of the nodes, which come parents first. */
  static void assign(List<ChartState> nodes) {
    List<List<ChartState>> children = new ArrayList<>();
    for (ChartState node : nodes) {
      children.add(new ArrayList<>());
      if (!node.isRoot() && !node.isHistory()) {
        children.get(node.up().index + 1).add(node);
      }
    }
    for (int i = 0; i < nodes.size(); i++) {
      nodes.get(i).children = children.get(i).toArray(ChartState.NO_STATES);
    }
    assign(nodes.get(0), 0);
  }

  private static void assign(ChartState node, int lane) {
    if (node.kind == Kind.LEAF && node.children.length > 0) {
      node.kind = Kind.COMPOSITE;
    }
    node.lane = lane;
    node.last = node.index;
    int end = lane;
    for (ChartState child : node.children) {
      assign(child, node.kind == Kind.PARALLEL ? end : lane);
      end = Math.max(end, child.lane + child.width);
      node.last = child.last;
    }
    node.width = Math.max(end - lane, 1);
    node.lanes = (-1L >>> (Long.SIZE - node.width)) << lane;
  }

  /**
   * Exits, in reverse chart order, what is active below a state in the lanes whose bits are set.
   */
  static <E> void exitBelow(MachineCore<?, E> machine, int domain, long lanes, @Nullable E event)
      throws Throwable {
    for (long rest = lanes; rest != 0; rest ^= Long.highestOneBit(rest)) {
      int lane = Long.SIZE - 1 - Long.numberOfLeadingZeros(rest);
      for (int state = machine.active(lane); state > domain; state = machine.active(lane)) {
        machine.exitAny(state, event);
      }
    }
  }

  /** Enters, in chart order, the states from below the domain down to each of these lanes' leaf. */
  static <E> void enterBelow(
      MachineCore<?, E> machine, int domain, long lanes, int[] leaves, @Nullable E event)
      throws Throwable {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int leaf = leaves[Long.numberOfTrailingZeros(rest)];
      if (leaf != ChartState.NONE) {
        enterDownTo(machine, machine.chartIndex().node(leaf), domain, event);
      }
    }
  }

  private static <E> void enterDownTo(
      MachineCore<?, E> machine, ChartState state, int domain, @Nullable E event) throws Throwable {
    ChartState parent = state.up();
    if (parent.index != domain && parent.lane == state.lane) {
      enterDownTo(machine, parent, domain, event);
    }
    machine.enterAny(state.index, event);
  }
}
