package dev.detent.runtime.internal;

/**
 * The timers and histories of a machine that has too many to keep in fields, or was compiled before
 * machines did. Each timer has a slot to itself.
 */
public final class ArrayStorage {
  private final int slots;
  private final UndoableLongs deadlines;
  private long clock;
  private long nothingDueBefore = Long.MAX_VALUE;

  /** The number of the first history. They follow the states. */
  private final int firstHistory;

  /** For each history, where its record would have lane 0. */
  private final int[] offsets;

  private final UndoableLongs records;

  ArrayStorage(ChartIndex chart) {
    slots = chart.timers.size();
    deadlines = new UndoableLongs(slots + chart.timedStates.size(), Timers.STOPPED);
    firstHistory = chart.states().size();
    offsets = new int[chart.historiesById.size()];
    int length = 0;
    for (int i = 0; i < offsets.length; i++) {
      ChartState parent = chart.node(firstHistory + i).up();
      offsets[i] = length - parent.lane;
      length += parent.width;
    }
    records = new UndoableLongs(length, ChartState.NONE);
  }

  public int timerSlots() {
    return slots;
  }

  public long time(int slot) {
    return slot >= 0 ? deadlines.get(slot) : slot == Timers.CLOCK ? clock : nothingDueBefore;
  }

  public void setTime(int slot, long time) {
    if (slot >= 0) {
      deadlines.set(slot, time);
    } else if (slot == Timers.CLOCK) {
      clock = time;
    } else {
      nothingDueBefore = time;
    }
  }

  public void keepTimers() {
    deadlines.commit();
  }

  public void undoTimers() {
    deadlines.rollback();
  }

  public int recorded(int history, int lane) {
    return (int) records.get(offsets[history - firstHistory] + lane);
  }

  public void setRecorded(int history, int lane, int leaf) {
    records.set(offsets[history - firstHistory] + lane, leaf);
  }

  public void keepHistories() {
    records.commit();
  }

  public void undoHistories() {
    records.rollback();
  }
}
