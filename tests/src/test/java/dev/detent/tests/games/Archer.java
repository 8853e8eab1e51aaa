package dev.detent.tests.games;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.OnFixedUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Step;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;

/** Has a fixed clock and timed states. The timers of its two busy states share a slot. */
@StateMachine(events = Signal.class, context = Log.class, fixedClock = true, persistent = true)
@Allow("unused-event")
final class Archer {
  @State(id = 1, initial = Alert.Idle.class, timed = true, formerIds = 11)
  static final class Alert {
    @State(id = 2)
    @OnEvent(named = "GO", to = Drawing.class)
    @When(guard = "ready", to = Drawing.class, polled = true)
    static final class Idle {
      @OnFixedUpdate
      void watch(Log log) {
        log.add("watch");
      }
    }

    @State(id = 3, timed = true)
    @OnEvent(named = "BACK", to = Idle.class)
    @After(value = 500, to = Reloading.class)
    static final class Drawing {
      @After(100)
      void creak(Log log) {
        log.add("creak");
      }

      @OnEnter
      @OnExit
      void report(Log log, Step<Signal> step) {
        log.add(
            "drawn for "
                + step.nanosIn(Drawing.class)
                + ", "
                + step.nanosLeft(Drawing.class)
                + " left");
      }
    }

    @State(id = 4, timed = true)
    @OnEvent(named = "NEXT", to = Reloading.class)
    @After(value = 200, to = Idle.class)
    static final class Reloading {}
  }
}
