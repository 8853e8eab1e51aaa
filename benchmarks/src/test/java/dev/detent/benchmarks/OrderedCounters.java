package dev.detent.benchmarks;

import dev.detent.benchmarks.door.Lock;

/** Counters that also keep a hash of the sequence of their calls. */
final class OrderedCounters extends Lock {
  long order;

  @Override
  public void enter(int weight) {
    super.enter(weight);
    note(1, weight);
  }

  @Override
  public void exit(int weight) {
    super.exit(weight);
    note(2, weight);
  }

  @Override
  public void act(int weight) {
    super.act(weight);
    note(3, weight);
  }

  @Override
  protected long guard() {
    note(4, 0);
    return super.guard();
  }

  private void note(int kind, int weight) {
    order = order * 1_000_003 + 5L * weight + kind;
  }
}
