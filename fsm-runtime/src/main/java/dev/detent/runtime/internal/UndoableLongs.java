package dev.detent.runtime.internal;

import java.util.Arrays;

/**
 * An array of numbers whose changes since the last commit can be undone. It holds the timers or the
 * histories of a machine that has no fields for them.
 */
final class UndoableLongs {
  private final long[] values;

  /** Pairs of an index and its former value. */
  private long[] journal = new long[8];

  private int journalSize;

  UndoableLongs(int length, long initial) {
    values = new long[length];
    Arrays.fill(values, initial);
  }

  long get(int index) {
    return values[index];
  }

  void set(int index, long value) {
    if (values[index] == value) {
      return;
    }
    if (journalSize == journal.length) {
      journal = Arrays.copyOf(journal, 2 * journalSize);
    }
    journal[journalSize++] = index;
    journal[journalSize++] = values[index];
    values[index] = value;
  }

  void commit() {
    journalSize = 0;
  }

  void rollback() {
    for (; journalSize > 0; journalSize -= 2) {
      values[(int) journal[journalSize - 2]] = journal[journalSize - 1];
    }
  }
}
