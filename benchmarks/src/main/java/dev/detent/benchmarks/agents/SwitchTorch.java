package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/** The torch by hand. */
final class SwitchTorch extends Body implements Actor {
  private static final int FLARING = 1;
  private static final int FADING = 2;

  private int state = FLARING;

  SwitchTorch(Counters counters) {
    super(counters);
    begin(FLARING);
  }

  @Override
  public void update(float seconds, long nanos) {
    if (state == FLARING) {
      move(3 * seconds);
      if (isHigh()) {
        change(FLARING, FADING);
      }
    } else {
      move(-seconds);
      if (isLow()) {
        change(FADING, FLARING);
      }
    }
  }

  private void change(int from, int to) {
    end(from);
    state = to;
    begin(to);
  }
}
