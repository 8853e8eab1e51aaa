package dev.detent.examples.platformer;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.Internal;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnFixedUpdate;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Step;

/** Runs down an endless stair. Each region keeps one thing that a player can feel. */
@StateMachine(
    parallel = true,
    events = Hero.Input.class,
    context = Body.class,
    fixedClock = true,
    persistent = true)
@Never({Hero.Legs.Stunned.class, Hero.Sword.Swinging.class})
@Allow("unreleased") // Its checkpoints never leave the process.
public final class Hero {
  public enum Input {
    JUMP,
    DASH,
    ATTACK,
    HIT,
    @Internal
    LANDED,
    @Internal
    LEFT_GROUND
  }

  @OnFixedUpdate
  @Raises(named = {"LANDED", "LEFT_GROUND"})
  void move(Body body, Step<Input> step, float deltaSeconds) {
    body.move(deltaSeconds);
    if (body.isOnGround() && step.isIn(Legs.Free.Airborne.class)) {
      step.raise(Input.LANDED);
    } else if (!body.isOnGround() && step.isIn(Legs.Free.Footing.Running.class)) {
      step.raise(Input.LEFT_GROUND);
    }
  }

  @State(id = 1, initial = Legs.Free.class)
  @OnEvent(named = "HIT", to = Legs.Stunned.class)
  static final class Legs {
    @State(id = 2, initial = Free.Footing.class)
    @OnEvent(named = "DASH", in = Dash.Ready.class, to = Free.Dashing.class)
    static final class Free {
      @State(id = 3, initial = Footing.Running.class)
      static final class Footing {
        @OnEnter
        void run(Body body) {
          body.speed = Body.RUNNING_SPEED;
        }

        @When(in = JumpButton.Buffered.class, to = Airborne.class)
        void jump(Body body) {
          body.climb = Body.JUMPING_SPEED;
        }

        @State(id = 4)
        @OnEvent(named = "LEFT_GROUND", to = Coyote.class)
        static final class Running {}

        /** Just past the edge, a jump still works. */
        @State(id = 5)
        @After(value = 100, to = Airborne.class)
        static final class Coyote {}
      }

      @State(id = 6)
      @OnEvent(named = "LANDED", to = Footing.class)
      static final class Airborne {}

      @State(id = 7, timed = true)
      @After(value = 150, to = Airborne.class)
      static final class Dashing {
        @OnEnter
        @OnFixedUpdate
        @Raises({})
        void easeOut(Body body, Step<Input> step) {
          float progress = step.nanosIn(Dashing.class) / 150e6f;
          body.speed = Body.RUNNING_SPEED * (4 - 3 * progress);
          body.climb = 0;
        }
      }
    }

    @State(id = 8)
    @After(value = 300, to = Free.Airborne.class)
    static final class Stunned {
      @OnEnter
      void stagger(Body body) {
        body.speed = 0;
      }
    }
  }

  /** A jump that is pressed just before landing is kept until there is footing. */
  @State(id = 10, initial = JumpButton.Released.class)
  @OnEvent(named = "JUMP", to = JumpButton.Buffered.class)
  static final class JumpButton {
    @State(id = 11)
    static final class Released {}

    @State(id = 12)
    @When(in = Legs.Free.Footing.class, to = Released.class)
    @After(value = 120, to = Released.class)
    static final class Buffered {}
  }

  @State(id = 20, initial = Dash.Ready.class)
  static final class Dash {
    @State(id = 21)
    @OnEvent(named = "DASH", in = Legs.Free.class, to = CoolingDown.class)
    static final class Ready {}

    @State(id = 22)
    @After(value = 600, to = Ready.class)
    static final class CoolingDown {}
  }

  @State(id = 30, initial = Sword.Sheathed.class)
  @OnEvent(named = "HIT", to = Sword.Sheathed.class)
  static final class Sword {
    @State(id = 31)
    @OnEvent(named = "ATTACK", in = Legs.Free.class, to = Swinging.class)
    static final class Sheathed {}

    @State(id = 32, initial = Swinging.Slash.class)
    static final class Swinging {
      @State(id = 33)
      @After(value = 200, to = ComboWindow.class)
      static final class Slash {
        @OnEnter
        void strike(Body body) {
          body.damageDealt += 1;
        }
      }

      @State(id = 34)
      @OnEvent(named = "ATTACK", to = Finisher.class)
      @After(value = 250, to = Sheathed.class)
      static final class ComboWindow {}

      @State(id = 35)
      @After(value = 400, to = Sheathed.class)
      static final class Finisher {
        @OnEnter
        void strike(Body body) {
          body.damageDealt += 3;
        }
      }
    }
  }
}
