package dev.detent.benchmarks.agents;

import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;

/** Two states and no timer. */
@StateMachine(initial = Torch.Flaring.class, context = Body.class)
final class Torch {
  @State(id = 1)
  @When(guard = "isHigh", to = Fading.class, polled = true)
  static final class Flaring {
    @OnEnter
    static void enter(Body body) {
      body.begin(1);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.move(3 * seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(1);
    }
  }

  @State(id = 2)
  @When(guard = "isLow", to = Flaring.class, polled = true)
  static final class Fading {
    @OnEnter
    static void enter(Body body) {
      body.begin(2);
    }

    @OnUpdate
    static void update(Body body, float seconds) {
      body.move(-seconds);
    }

    @OnExit
    static void exit(Body body) {
      body.end(2);
    }
  }
}
