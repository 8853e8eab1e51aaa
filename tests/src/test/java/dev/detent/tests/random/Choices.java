package dev.detent.tests.random;

import java.util.ArrayList;
import java.util.List;

/** The answers of one run. Running again after each {@link #advance} tries every combination. */
final class Choices {
  private final List<int[]> made = new ArrayList<>();
  private int position;

  <T> T among(List<T> options) {
    if (options.size() == 1) {
      return options.get(0);
    }
    if (position == made.size()) {
      made.add(new int[] {0, options.size()});
    }
    return options.get(made.get(position++)[0]);
  }

  int count() {
    return position;
  }

  /** Gives the same answers again. */
  void rewind() {
    position = 0;
  }

  /** False if every combination has been tried. */
  boolean advance() {
    made.subList(position, made.size()).clear();
    rewind();
    while (!made.isEmpty()) {
      int[] last = made.get(made.size() - 1);
      if (++last[0] < last[1]) {
        return true;
      }
      made.remove(made.size() - 1);
    }
    return false;
  }
}
