package dev.detent.tests.footprint;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.tests.support.Signal;

/** Returns only constants, in steps of one region and of both, so any garbage is the machine's. */
@StateMachine(parallel = true, events = Signal.class, context = Busy.Counts.class)
@Allow("unused-event")
final class Relay {
  private static final Coil.Off OFF = new Coil.Off();
  private static final Coil.On LOW = new Coil.On(1);
  private static final Coil.On HIGH = new Coil.On(2);

  sealed interface Next {}

  @State(id = 1, initial = Coil.Off.class)
  static final class Coil {
    @State(id = 2)
    record Off() implements Next {
      @OnEvent(named = "GO")
      Next energise() {
        return LOW;
      }
    }

    @State(id = 3, data = true)
    record On(int level) implements Next {
      @OnEvent(named = {"PING", "NEXT"})
      Next toggle() {
        return level == 1 ? HIGH : LOW;
      }

      @After(5)
      Next release(Busy.Counts counts) {
        counts.repeats += level;
        return OFF;
      }
    }
  }

  @State(id = 4)
  @OnEvent(named = "PING")
  static final class Lamp {}
}
