package dev.detent.benchmarks.agents;

import static dev.detent.benchmarks.agents.SwitchSentry.ATTACK_NANOS;
import static dev.detent.benchmarks.agents.SwitchSentry.CHASE_NANOS;
import static dev.detent.benchmarks.agents.SwitchSentry.PATROL_NANOS;
import static dev.detent.benchmarks.agents.SwitchSentry.STRIKE_NANOS;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import dev.detent.benchmarks.Counters;

/**
 * The sentry in gdx-ai, whose states count down fields of their owner. A timer fires at most once a
 * frame, which is enough here.
 */
final class GdxSentry extends Body implements Actor {
  private final DefaultStateMachine<GdxSentry, Duty> machine = new DefaultStateMachine<>(this);
  private long untilChange;
  private long untilStrike;

  // This frame's time, since gdx-ai passes none to a state.
  private float seconds;
  private long nanos;

  GdxSentry(Counters counters) {
    super(counters);
    machine.changeState(Duty.PATROL);
  }

  @Override
  public void update(float seconds, long nanos) {
    this.seconds = seconds;
    this.nanos = nanos;
    machine.update();
  }

  private void countDownTo(Duty next) {
    untilChange -= nanos;
    if (untilChange <= 0) {
      machine.changeState(next);
    }
  }

  private enum Duty implements State<GdxSentry> {
    PATROL {
      @Override
      public void enter(GdxSentry sentry) {
        sentry.begin(1);
        sentry.untilChange += PATROL_NANOS;
      }

      @Override
      public void update(GdxSentry sentry) {
        sentry.move(sentry.seconds);
        sentry.countDownTo(CHASE);
      }

      @Override
      public void exit(GdxSentry sentry) {
        sentry.end(1);
      }
    },
    CHASE {
      @Override
      public void enter(GdxSentry sentry) {
        sentry.begin(2);
        sentry.untilChange += CHASE_NANOS;
      }

      @Override
      public void update(GdxSentry sentry) {
        sentry.move(-2 * sentry.seconds);
        sentry.countDownTo(ATTACK);
      }

      @Override
      public void exit(GdxSentry sentry) {
        sentry.end(2);
      }
    },
    ATTACK {
      @Override
      public void enter(GdxSentry sentry) {
        sentry.begin(3);
        sentry.untilStrike = sentry.untilChange + STRIKE_NANOS;
        sentry.untilChange += ATTACK_NANOS;
      }

      @Override
      public void update(GdxSentry sentry) {
        sentry.move(1.1f * sentry.seconds);
        sentry.untilStrike -= sentry.nanos;
        if (sentry.untilStrike <= 0) {
          sentry.strike();
          sentry.untilStrike += STRIKE_NANOS;
        }
        sentry.countDownTo(PATROL);
      }

      @Override
      public void exit(GdxSentry sentry) {
        sentry.end(3);
      }
    };

    @Override
    public boolean onMessage(GdxSentry sentry, Telegram telegram) {
      return false;
    }
  }
}
