package dev.detent.tests.games;

import dev.detent.annotations.After;
import dev.detent.annotations.Defer;
import dev.detent.annotations.History;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;

/** Has every kind of memory: a history, a stack, timers, deferred events, data and timed states. */
@StateMachine(
    initial = Courier.Out.class,
    events = Signal.class,
    context = Log.class,
    persistent = true)
final class Courier {
  @OnEnter
  void begin(Log log, Step<Signal> step) {
    log.add(step.previous() == null ? "begin" : "begin, but not at the start");
  }

  @OnExit
  void end(Log log) {
    log.add("end");
  }

  @State(id = 1, initial = Out.Last.class, timed = true)
  @OnEvent(named = "PONG", to = Home.class)
  static final class Out {
    private static final Parked PARKED = new Parked("yard");

    @History(id = 9, fallback = Walking.class)
    static final class Last {}

    @OnEvent(named = "GO", push = true)
    Parked park() {
      return PARKED;
    }

    @OnEvent(named = "PING")
    void ping(Log log) {
      log.add("ping");
    }

    @State(id = 2)
    @OnEvent(named = "NEXT", to = Riding.class)
    static final class Walking {}

    @State(id = 3)
    @After(value = 500, to = Walking.class)
    static final class Riding {}
  }

  @State(id = 4, data = true, timed = true)
  @Defer(named = "PING")
  @OnEvent(named = "BACK", to = Pop.class)
  @After(value = 100, to = Out.class)
  record Parked(String place) {}

  @State(id = 5, terminal = true)
  static final class Home {}
}
