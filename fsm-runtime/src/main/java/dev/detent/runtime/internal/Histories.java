package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;
import java.util.Arrays;

/**
 * What each history remembers: the leaf in each lane of its parent. A shallow one ignores the
 * depth.
 */
public final class Histories implements Part {
  private final ChartIndex chart;

  /** The number of the first history. They follow the states. */
  private final int first;

  /** Each has its leaves by lane and then, to undo a step, those that it held before. */
  private final int[][] records;

  /** The histories that the step under way has recorded. */
  private final int[] changed;

  private int changedCount;

  Histories(ChartIndex chart) {
    this.chart = chart;
    first = chart.states().size();
    changed = new int[chart.historiesById.size()];
    records = new int[changed.length][];
    for (int i = 0; i < records.length; i++) {
      ChartState parent = chart.node(first + i).up();
      records[i] = new int[parent.lane + 2 * parent.width];
      Arrays.fill(records[i], MachineCore.NONE);
    }
  }

  /** The record, by lane. The parent's first lane is empty only if nothing is recorded. */
  public int[] leaves(int history) {
    return records[history - first];
  }

  /** The parent's lanes come as constants from generated code, so that the loop is unrolled. */
  public void record(int history, int firstLane, int width, MachineCore<?, ?> machine) {
    int[] leaves = leaves(history);
    for (int lane = firstLane; lane < firstLane + width; lane++) {
      leaves[lane + width] = leaves[lane];
      leaves[lane] = machine.stable(lane);
    }
    changed[changedCount++] = history;
  }

  @Override
  public void commit() {
    changedCount = 0;
  }

  @Override
  public void rollback() {
    while (changedCount > 0) {
      int history = changed[--changedCount];
      ChartState parent = chart.node(history).up();
      int[] leaves = leaves(history);
      System.arraycopy(leaves, parent.lane + parent.width, leaves, parent.lane, parent.width);
    }
  }

  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot) {
    return snapshot.withHistory(StoredHistories.save(this, chart));
  }

  @Override
  public void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) throws Misfit {
    StoredHistories.load(this, snapshot.history(), chart);
  }
}
