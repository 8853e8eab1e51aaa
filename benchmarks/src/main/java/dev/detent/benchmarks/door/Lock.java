package dev.detent.benchmarks.door;

import dev.detent.benchmarks.Counters;

/** The door's context. */
public class Lock extends Counters {
  static final int RIGHT_KEY = 7;
  static final int WRONG_KEY = 8;

  /** The guard for enum events, which carry no key: every fourth try fails. */
  boolean keyFits() {
    return (guard() & 3) != 0;
  }

  /** The guard for record events. */
  boolean accepts(int key) {
    guard();
    return key == RIGHT_KEY;
  }

  void bolt() {
    enter(1);
  }

  void unbolt() {
    exit(1);
  }

  void creak() {
    enter(1_000);
  }

  void slam() {
    exit(1_000);
  }

  void click() {
    act(1);
  }
}
