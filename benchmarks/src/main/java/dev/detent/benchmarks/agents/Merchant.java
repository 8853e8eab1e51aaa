package dev.detent.benchmarks.agents;

import dev.detent.annotations.After;
import dev.detent.annotations.History;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** Timers at two levels, and a history. */
@StateMachine(initial = Merchant.Working.class, context = Body.class)
final class Merchant {
  @State(id = 1, initial = Working.Selling.class)
  @After(value = 7000, to = Resting.class)
  static final class Working {
    @OnEnter
    static void enter(Body body) {
      body.begin(1);
    }

    @OnExit
    static void exit(Body body) {
      body.end(1);
    }

    @History(id = 5, deep = true)
    static final class AsBefore {}

    @State(id = 2)
    @After(value = 1100, to = Fetching.class)
    static final class Selling {
      @OnEnter
      static void enter(Body body) {
        body.begin(2);
      }

      @OnUpdate
      static void update(Body body, float seconds) {
        body.move(seconds);
      }

      @OnExit
      static void exit(Body body) {
        body.end(2);
      }
    }

    @State(id = 3)
    @After(value = 700, to = Selling.class)
    static final class Fetching {
      @OnEnter
      static void enter(Body body) {
        body.begin(3);
      }

      @OnUpdate
      static void update(Body body, float seconds) {
        body.move(-1.5f * seconds);
      }

      @OnExit
      static void exit(Body body) {
        body.end(3);
      }
    }
  }

  @State(id = 4)
  @After(value = 1500, to = Working.AsBefore.class)
  static final class Resting {
    @OnEnter
    static void enter(Body body) {
      body.begin(4);
    }

    @OnExit
    static void exit(Body body) {
      body.end(4);
    }
  }
}
