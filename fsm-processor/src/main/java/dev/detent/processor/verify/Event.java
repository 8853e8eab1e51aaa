package dev.detent.processor.verify;

import java.util.List;

/**
 * An event, as far as the chart can tell it from others.
 *
 * @param classes positions among the known event classes. There are several for an event whose
 *     class is yet to be written, and implements unrelated open types.
 */
public record Event(List<Integer> classes) {
  static Event of(int known) {
    return new Event(List.of(known));
  }

  public boolean isCombination() {
    return classes.size() > 1;
  }

  /** The class that it was fired or raised as. */
  public int first() {
    return classes.get(0);
  }
}
