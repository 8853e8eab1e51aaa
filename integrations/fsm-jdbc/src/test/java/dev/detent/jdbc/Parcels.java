package dev.detent.jdbc;

import static java.util.concurrent.TimeUnit.MINUTES;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/**
 * Two releases of one machine. The newer adds a field, a timer and a state, and ends one sooner.
 */
@SuppressWarnings("SameNameButDifferent")
final class Parcels {
  private Parcels() {}

  enum Event {
    SCAN,
    RELABEL,
    HOLD,
    DELIVER
  }

  static final class OldLabel {
    int scans;
  }

  static final class NewLabel {
    int scans;
    int reminders;
  }

  @StateMachine(
      initial = OldParcel.Waiting.class,
      events = Event.class,
      context = OldLabel.class,
      persistent = true)
  static final class OldParcel {
    @State(id = 1)
    @OnEvent(named = "RELABEL", to = Waiting.class)
    @OnEvent(named = "DELIVER", to = Delivered.class)
    @After(value = 50, unit = MINUTES, to = Closed.class)
    static final class Waiting {
      @OnEvent(named = {"SCAN", "HOLD"})
      void scan(OldLabel label) {
        label.scans++;
      }
    }

    @State(id = 2)
    @OnEvent(named = "SCAN", to = Closed.class)
    static final class Delivered {}

    @State(id = 3, terminal = true)
    static final class Closed {}
  }

  @StateMachine(
      initial = NewParcel.Waiting.class,
      events = Event.class,
      context = NewLabel.class,
      persistent = true)
  static final class NewParcel {
    @State(id = 1)
    @OnEvent(named = "RELABEL", to = Waiting.class)
    @OnEvent(named = "DELIVER", to = Delivered.class)
    @OnEvent(named = "HOLD", to = Held.class)
    @After(value = 50, unit = MINUTES, to = Closed.class)
    static final class Waiting {
      @OnEvent(named = "SCAN")
      void scan(NewLabel label) {
        label.scans++;
      }

      @After(value = 10, unit = MINUTES)
      void remind(NewLabel label) {
        label.reminders++;
      }
    }

    @State(id = 2, terminal = true)
    static final class Delivered {}

    @State(id = 3, terminal = true)
    static final class Closed {}

    @State(id = 4)
    @After(value = 5, unit = MINUTES, to = Closed.class)
    static final class Held {}
  }
}
