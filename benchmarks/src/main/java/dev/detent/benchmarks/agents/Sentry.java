package dev.detent.benchmarks.agents;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** Three states and four timers, of which one repeats. */
@StateMachine(initial = Sentry.Patrol.class, context = Body.class)
final class Sentry {
  @State(id = 1)
  @After(value = 2000, to = Chase.class)
  static final class Patrol {
    @OnEnter
    static void enter(Body body) {
      body.begin(1);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.move(seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(1);
    }
  }

  @State(id = 2)
  @After(value = 1500, to = Attack.class)
  static final class Chase {
    @OnEnter
    static void enter(Body body) {
      body.begin(2);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.move(-2 * seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(2);
    }
  }

  @State(id = 3)
  @After(value = 910, to = Patrol.class)
  static final class Attack {
    @OnEnter
    static void enter(Body body) {
      body.begin(3);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.move(1.1f * seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(3);
    }

    @After(value = 250, repeat = true)
    static void strike(Body body) {
      body.strike();
    }
  }
}
