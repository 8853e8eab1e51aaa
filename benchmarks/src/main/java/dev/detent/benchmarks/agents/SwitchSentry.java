package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/** The sentry by hand: one object, and one countdown to whichever timer is next. */
final class SwitchSentry extends Body implements Actor {
  static final long PATROL_NANOS = 2_000_000_000;
  static final long CHASE_NANOS = 1_500_000_000;
  static final long ATTACK_NANOS = 910_000_000;
  static final long STRIKE_NANOS = 250_000_000;

  private static final int PATROL = 1;
  private static final int CHASE = 2;
  private static final int ATTACK = 3;

  private int state = PATROL;
  private long countdown = PATROL_NANOS;

  /** How long the attack goes on after the countdown ends. */
  private long restOfAttack;

  SwitchSentry(Counters counters) {
    super(counters);
    begin(PATROL);
  }

  @Override
  public void update(float seconds, long nanos) {
    switch (state) {
      case PATROL -> move(seconds);
      case CHASE -> move(-2 * seconds);
      default -> move(1.1f * seconds);
    }
    countdown -= nanos;
    while (countdown <= 0) {
      expire();
    }
  }

  /** Adds to the countdown, so that the part of the frame after the deadline carries over. */
  private void expire() {
    if (state == PATROL) {
      change(PATROL, CHASE);
      countdown += CHASE_NANOS;
    } else if (state == CHASE) {
      change(CHASE, ATTACK);
      restOfAttack = ATTACK_NANOS;
      awaitStrike();
    } else if (restOfAttack > 0) {
      strike();
      awaitStrike();
    } else {
      change(ATTACK, PATROL);
      countdown += PATROL_NANOS;
    }
  }

  private void awaitStrike() {
    long wait = Math.min(STRIKE_NANOS, restOfAttack);
    countdown += wait;
    restOfAttack -= wait;
  }

  private void change(int from, int to) {
    end(from);
    state = to;
    begin(to);
  }
}
