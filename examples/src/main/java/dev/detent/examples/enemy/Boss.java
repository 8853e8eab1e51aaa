package dev.detent.examples.enemy;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.detent.annotations.After;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import java.time.Duration;

/**
 * The {@link Enemy}'s three state classes, unchanged, and two attacks made of one {@link Swing},
 * beside a region for the fight's phases.
 */
@StateMachine(initial = Boss.Alive.class, events = Boss.Event.class, context = Body.class)
public final class Boss {
  public sealed interface Event {}

  public record Hit(int damage) implements Event {}

  public record Stun() implements Event {}

  @State(id = 10, parallel = true)
  @When(guard = "isSlain", to = Dead.class)
  static final class Alive {
    @OnEvent
    void bleed(Hit hit, Body body) {
      body.health -= hit.damage();
    }

    @State(id = 11, initial = Movement.Hunting.class)
    static final class Movement {
      @State(
          id = 12,
          initial = Patrol.class,
          states = {Patrol.class, Chase.class, Attack.class})
      @OnEvent(value = Stun.class, to = Stunned.class, push = true)
      @After(
          value = 3,
          unit = SECONDS,
          repeat = true,
          in = {Attack.class, Phase.Calm.class},
          to = Hunting.Light.class)
      @After(
          value = 3,
          unit = SECONDS,
          repeat = true,
          in = {Attack.class, Phase.Enraged.class},
          to = Hunting.Heavy.class)
      static final class Hunting {
        @State(id = 14)
        @Include(value = Swing.class, idOffset = 100)
        @OnDone(to = Chase.class)
        static final class Light {
          Duration windUp() {
            return Duration.ofMillis(300);
          }

          void hit(Body body) {
            body.player.health -= body.damage / 2;
          }
        }

        /** A miss leaves it off balance, and it loses track of the player. */
        @State(id = 15)
        @Include(value = Swing.class, idOffset = 200)
        @OnDone(in = Swing.Missed.class, to = Patrol.class)
        @OnDone(to = Chase.class)
        static final class Heavy {
          Duration windUp() {
            return Duration.ofMillis(900);
          }

          void hit(Body body) {
            body.player.health -= 2 * body.damage;
          }
        }
      }

      @State(id = 13)
      @After(value = 2, unit = SECONDS, to = Pop.class)
      static final class Stunned {
        @OnEnter
        void reel(Body body) {
          body.animation = Animation.REEL;
        }
      }
    }

    @State(id = 20, initial = Phase.Calm.class)
    static final class Phase {
      @State(id = 21)
      @When(guard = "isWounded", to = Enraged.class)
      static final class Calm {}

      @State(id = 22)
      static final class Enraged {
        private static final int SHOCKWAVE_DAMAGE = 5;

        @OnEnter
        void hitHarder(Body body) {
          body.damage = 2 * Body.BASE_DAMAGE;
        }

        @After(value = 3, unit = SECONDS, repeat = true, in = Movement.Hunting.class)
        void shockwave(Body body) {
          body.player.health -= SHOCKWAVE_DAMAGE;
        }
      }
    }
  }

  @State(id = 30, terminal = true)
  static final class Dead {
    @OnEnter
    void fall(Body body) {
      body.animation = Animation.FALL;
    }
  }
}
