package dev.detent.benchmarks.agents;

import dev.detent.annotations.History;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

/** Two regions under a deep history. */
@StateMachine(initial = Bird.Flying.class, context = Body.class)
final class Bird {
  @State(id = 1, parallel = true)
  @When(guard = "isTired", to = Perched.class, polled = true)
  static final class Flying {
    @OnEnter
    static void enter(Body body) {
      body.begin(1);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.recover(-seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(1);
    }

    @History(id = 9, deep = true)
    static final class AsBefore {}

    @State(id = 7, initial = Wings.Flapping.class)
    static final class Wings {
      @State(id = 2)
      @When(guard = "isHigh", to = Gliding.class, polled = true)
      static final class Flapping {
        @OnEnter
        static void enter(Body body) {
          body.begin(2);
        }

        @OnUpdate
        static void update(Body body, float seconds) {
          body.move(2 * seconds);
        }

        @OnExit
        static void exit(Body body) {
          body.end(2);
        }
      }

      @State(id = 3)
      @When(guard = "isLow", to = Flapping.class, polled = true)
      static final class Gliding {
        @OnEnter
        static void enter(Body body) {
          body.begin(3);
        }

        @OnUpdate
        static void update(Body body, float seconds) {
          body.move(-seconds);
        }

        @OnExit
        static void exit(Body body) {
          body.end(3);
        }
      }
    }

    @State(id = 8, initial = Voice.Quiet.class)
    static final class Voice {
      @State(id = 4)
      @When(guard = "hasBreath", to = Singing.class, polled = true)
      static final class Quiet {
        @OnEnter
        static void enter(Body body) {
          body.begin(4);
        }

        @OnUpdate
        static void update(Body body, float seconds) {
          body.inhale(seconds);
        }

        @OnExit
        static void exit(Body body) {
          body.end(4);
        }
      }

      @State(id = 5)
      @When(guard = "needsBreath", to = Quiet.class, polled = true)
      static final class Singing {
        @OnEnter
        static void enter(Body body) {
          body.begin(5);
        }

        @OnUpdate
        static void update(Body body, float seconds) {
          body.inhale(-3 * seconds);
        }

        @OnExit
        static void exit(Body body) {
          body.end(5);
        }
      }
    }
  }

  @State(id = 6)
  @When(guard = "isFresh", to = Flying.AsBefore.class, polled = true)
  static final class Perched {
    @OnEnter
    static void enter(Body body) {
      body.begin(6);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.recover(4 * seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(6);
    }
  }
}
