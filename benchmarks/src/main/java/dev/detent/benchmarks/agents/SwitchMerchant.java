package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/** The merchant by hand, with one countdown. Its task outlives a rest, so history is free. */
final class SwitchMerchant extends Body implements Actor {
  private static final int WORKING = 1;
  private static final int SELLING = 2;
  private static final int FETCHING = 3;
  private static final int RESTING = 4;

  private boolean resting;
  private int task = SELLING;
  private long countdown;

  /** How long the work goes on after the countdown ends. */
  private long restOfShift;

  SwitchMerchant(Counters counters) {
    super(counters);
    beginShift();
  }

  @Override
  public void update(float seconds, long nanos) {
    if (!resting) {
      move(task == SELLING ? seconds : -1.5f * seconds);
    }
    countdown -= nanos;
    while (countdown <= 0) {
      expire();
    }
  }

  private void expire() {
    if (resting) {
      end(RESTING);
      resting = false;
      beginShift();
    } else if (restOfShift > 0) {
      end(task);
      task = task == SELLING ? FETCHING : SELLING;
      beginTask();
    } else {
      end(task);
      end(WORKING);
      resting = true;
      begin(RESTING);
      countdown += 1_500_000_000;
    }
  }

  private void beginShift() {
    begin(WORKING);
    restOfShift = 7_000_000_000L;
    beginTask();
  }

  private void beginTask() {
    begin(task);
    long wait = Math.min(task == SELLING ? 1_100_000_000 : 700_000_000, restOfShift);
    countdown += wait;
    restOfShift -= wait;
  }
}
