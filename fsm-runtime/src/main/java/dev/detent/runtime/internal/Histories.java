package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;

/**
 * What each history remembers: the leaf in each lane of its parent, of which a shallow one ignores
 * the depth. The parent's first lane is empty only if nothing is recorded. The machine itself holds
 * the numbers.
 */
public final class Histories implements Part {
  private final MachineCore<?, ?> machine;

  Histories(MachineCore<?, ?> machine) {
    this.machine = machine;
  }

  /** Records what the parent's lanes held before the step under way. */
  public static void record(MachineCore<?, ?> machine, int history, int firstLane, int width) {
    for (int lane = firstLane; lane < firstLane + width; lane++) {
      machine.setRecorded(history, lane, machine.stable(lane));
    }
  }

  /** The record as an array by lane, which the next call overwrites. */
  public static int[] leaves(MachineCore<?, ?> machine, int history) {
    ChartIndex chart = machine.chartIndex();
    ChartState parent = chart.node(history).up();
    int[] leaves = machine.workspace().leaves(chart.top().width);
    for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
      leaves[lane] = machine.recorded(history, lane);
    }
    return leaves;
  }

  @Override
  public void commit() {
    machine.keepHistories();
  }

  @Override
  public void rollback() {
    machine.undoHistories();
  }

  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> owner, Snapshot<E> snapshot) {
    return snapshot.withHistory(StoredHistories.save(owner));
  }

  @Override
  public void load(MachineCore<?, ?> owner, Snapshot<?> snapshot) throws Misfit {
    StoredHistories.load(owner, snapshot.history());
  }
}
