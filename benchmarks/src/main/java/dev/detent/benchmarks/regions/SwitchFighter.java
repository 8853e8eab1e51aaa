package dev.detent.benchmarks.regions;

import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;

/**
 * The fighter by hand. An event visits only the regions that it can move, and a region's field
 * outlives a stun, so history is free. Hooks run in a statechart's order: all exits, from the last
 * region to the first, and then all entries. A state's number is also its hooks' weight.
 */
final class SwitchFighter {
  private static final int WALKING = 1;
  private static final int RUNNING = 2;
  private static final int BOW = 3;
  private static final int SWORD = 4;
  private static final int CALM = 5;
  private static final int ALERT = 6;
  private static final int FIGHTING = 7;
  private static final int STUNNED = 8;

  private final Counters counters;
  private boolean stunned;
  private int legs = WALKING;
  private int arms = BOW;
  private int mind = CALM;

  private SwitchFighter(Counters counters) {
    this.counters = counters;
    enterFighting();
  }

  static Player playing(Counters counters, Cue[] events) {
    SwitchFighter fighter = new SwitchFighter(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        fighter.fire(events[i]);
      }
    };
  }

  private void fire(Cue cue) {
    if (stunned) {
      if (cue == Cue.RECOVER) {
        counters.exit(STUNNED);
        stunned = false;
        enterFighting();
      }
      return;
    }
    switch (cue) {
      case PACE -> legs = legs == WALKING ? move(WALKING, RUNNING) : move(RUNNING, WALKING);
      case SWAP -> arms = arms == BOW ? move(BOW, SWORD) : move(SWORD, BOW);
      case NOISE -> mind = mind == CALM ? move(CALM, ALERT) : move(ALERT, CALM);
      case AMBUSH -> ambush();
      case STUN -> stun();
      case RECOVER -> {}
    }
  }

  private void ambush() {
    boolean calm = mind == CALM;
    boolean bow = arms == BOW;
    if (calm) {
      counters.exit(CALM);
    }
    if (bow) {
      counters.exit(BOW);
    }
    if (legs == WALKING) {
      legs = move(WALKING, RUNNING);
    }
    if (bow) {
      arms = SWORD;
      counters.enter(SWORD);
    }
    if (calm) {
      mind = ALERT;
      counters.enter(ALERT);
    }
  }

  private void stun() {
    exit(mind, CALM, ALERT);
    exit(arms, BOW, SWORD);
    exit(legs, WALKING, RUNNING);
    counters.exit(FIGHTING);
    counters.act(1);
    stunned = true;
    counters.enter(STUNNED);
  }

  private void enterFighting() {
    counters.enter(FIGHTING);
    enter(legs, WALKING, RUNNING);
    enter(arms, BOW, SWORD);
    enter(mind, CALM, ALERT);
  }

  private int move(int from, int to) {
    counters.exit(from);
    counters.enter(to);
    return to;
  }

  // These two choose between calls, as they must when each state's hook is code of its own.
  private void enter(int state, int first, int second) {
    if (state == first) {
      counters.enter(first);
    } else {
      counters.enter(second);
    }
  }

  private void exit(int state, int first, int second) {
    if (state == first) {
      counters.exit(first);
    } else {
      counters.exit(second);
    }
  }
}
