package golden;

import dev.detent.annotations.*;
import java.util.concurrent.TimeUnit;

/** A statechart: regions, history, timers, deferral, completion and the stack. */
@StateMachine(initial = Washer.Running.class, events = Washer.Signal.class, persistent = true)
@Allow("stuck")
final class Washer {
  enum Signal {
    FULL,
    HOT,
    OPEN,
    SHUT,
    PAUSE
  }

  @State(id = 1, parallel = true)
  @OnEvent(named = "OPEN", to = Ajar.class)
  @OnEvent(named = "PAUSE", to = Paused.class, push = true)
  @OnDone(to = Finished.class)
  static final class Running {
    @History(id = 2, deep = true)
    static final class AsBefore {}

    @State(id = 3, initial = Drum.Filling.class)
    static final class Drum {
      @State(id = 4)
      @OnEvent(named = "FULL", to = Turning.class)
      static final class Filling {}

      @State(id = 5)
      @After(value = 20, unit = TimeUnit.MINUTES, to = Drained.class)
      static final class Turning {}

      @State(id = 6, terminal = true)
      static final class Drained {}
    }

    @State(id = 7, initial = Heater.Waiting.class)
    static final class Heater {
      @State(id = 8)
      @OnEvent(named = "FULL", to = Heating.class)
      static final class Waiting {}

      @State(id = 9)
      @OnEvent(named = "HOT", in = Drum.Turning.class, to = Off.class)
      static final class Heating {}

      @State(id = 10, terminal = true)
      static final class Off {}
    }
  }

  @State(id = 11)
  @Defer(named = "FULL")
  @OnEvent(named = "SHUT", to = Running.AsBefore.class)
  static final class Ajar {
    @After(value = 5, unit = TimeUnit.SECONDS, repeat = true)
    void beep() {}
  }

  @State(id = 12)
  @OnEvent(named = "PAUSE", to = Pop.class)
  static final class Paused {}

  @State(id = 13, terminal = true)
  static final class Finished {}
}
