package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The stack of what {@code push} transitions left. Within a step frames are only added or marked as
 * removed, so that undoing it needs no copy.
 */
public final class StateStack implements Part {
  // Each frame is a row of ints: its container, whether it is removed, and its leaf in each lane.
  private static final int CONTAINER = 0;
  private static final int REMOVED = 1;
  private static final int LEAVES = 2;

  private final int stride;
  private int[] data;
  private int size;
  private int committedSize;
  private int firstRemoved = Integer.MAX_VALUE;
  private int removedCount;

  StateStack(int width) {
    stride = LEAVES + width;
    data = new int[2 * stride];
  }

  public void push(int container, long lanes, MachineCore<?, ?> machine) {
    int frame = add(container, machine);
    for (int lane = 0; lane < stride - LEAVES; lane++) {
      setLeaf(frame, lane, ((lanes >>> lane) & 1) == 0 ? MachineCore.NONE : machine.stable(lane));
    }
  }

  /** Adds a frame whose leaves are yet to be set. */
  private int add(int container, Object machine) {
    Limits.requireRoom(size - removedCount, "stack entries", machine);
    if (size * stride == data.length) {
      data = Arrays.copyOf(data, 2 * data.length);
    }
    data[size * stride + CONTAINER] = container;
    data[size * stride + REMOVED] = 0;
    return size++;
  }

  private void setLeaf(int frame, int lane, int leaf) {
    data[frame * stride + LEAVES + lane] = leaf;
  }

  int leaf(int frame, int lane) {
    return data[frame * stride + LEAVES + lane];
  }

  int container(int frame) {
    return data[frame * stride + CONTAINER];
  }

  /** The newest frame that a {@code Pop} of a state sees; -1 if there is none. */
  int newestAround(ChartState state, ChartIndex chart) {
    int frame = size - 1;
    while (frame >= 0 && (isRemoved(frame) || !state.popSees(chart.node(container(frame))))) {
      frame--;
    }
    return frame;
  }

  public void forget(int container) {
    for (int frame = 0; frame < size; frame++) {
      if (container(frame) == container) {
        remove(frame);
      }
    }
  }

  void remove(int frame) {
    if (!isRemoved(frame)) {
      data[frame * stride + REMOVED] = 1;
      firstRemoved = Math.min(firstRemoved, frame);
      removedCount++;
    }
  }

  private boolean isRemoved(int frame) {
    return data[frame * stride + REMOVED] != 0;
  }

  @Override
  public void commit() {
    int kept = Math.min(firstRemoved, size);
    for (int frame = kept; frame < size; frame++) {
      if (!isRemoved(frame)) {
        System.arraycopy(data, frame * stride, data, kept++ * stride, stride);
      }
    }
    endStep(kept);
  }

  @Override
  public void rollback() {
    for (int frame = firstRemoved; frame < size; frame++) {
      data[frame * stride + REMOVED] = 0;
    }
    endStep(committedSize);
  }

  void clear() {
    endStep(0);
  }

  /** Takes on the frames of another stack. Neither is in a step. */
  void copyFrom(StateStack other) {
    if (data.length < other.size * stride) {
      data = new int[other.data.length];
    }
    System.arraycopy(other.data, 0, data, 0, other.size * stride);
    endStep(other.size);
  }

  private void endStep(int newSize) {
    size = newSize;
    committedSize = newSize;
    firstRemoved = Integer.MAX_VALUE;
    removedCount = 0;
  }

  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot) {
    ChartIndex chart = machine.chartIndex();
    List<Snapshot.Frame> frames = new ArrayList<>();
    for (int frame = 0; frame < size; frame++) {
      List<Integer> ids = new ArrayList<>();
      for (int lane = 0; lane < stride - LEAVES; lane++) {
        if (leaf(frame, lane) != MachineCore.NONE) {
          ids.add(chart.node(leaf(frame, lane)).id());
        }
      }
      frames.add(new Snapshot.Frame(chart.node(container(frame)).id(), ids));
    }
    return snapshot.withStack(frames);
  }

  @Override
  public void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) throws Misfit {
    try {
      Snapshots.requireWithinLimit(snapshot.stack());
      for (Snapshot.Frame frame : snapshot.stack()) {
        loadFrame(machine, frame);
      }
    } catch (Misfit misfit) {
      throw misfit.in("the stack");
    }
  }

  private void loadFrame(MachineCore<?, ?> machine, Snapshot.Frame stored) throws Misfit {
    ChartIndex chart = machine.chartIndex();
    ChartState container = Snapshots.stateOrRoot(stored.container(), chart);
    if (!machine.isActive(container)) {
      throw new Misfit("it has an entry for " + container + ", which is not active");
    }
    int[] leaves =
        Configurations.leavesByLane(
            container, Snapshots.states(stored.leaves(), chart), false, chart);
    int frame = add(container.index, machine);
    for (int lane = 0; lane < leaves.length; lane++) {
      setLeaf(frame, lane, leaves[lane]);
    }
  }
}
