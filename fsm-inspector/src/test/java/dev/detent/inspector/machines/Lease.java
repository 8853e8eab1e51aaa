package dev.detent.inspector.machines;

import static java.util.concurrent.TimeUnit.DAYS;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.time.Duration;

/** Long deadlines beside a heartbeat of any period. One can be reached with the heartbeat off. */
@StateMachine(initial = Lease.Held.class, events = Lease.Event.class, context = Lease.Terms.class)
public final class Lease {
  public enum Event {
    MUTE,
    RENEW
  }

  public record Terms(Duration period, Duration grace) {}

  @State(id = 1, initial = Held.Beating.class)
  @After(value = 30, unit = DAYS, to = Lapsed.class)
  static final class Held {
    @State(id = 2)
    @OnEvent(named = "MUTE", to = Muted.class)
    @After(delay = "period", repeat = true)
    static final class Beating {}

    @State(id = 3)
    static final class Muted {}
  }

  @State(id = 4)
  @OnEvent(named = "RENEW", to = Held.class)
  @After(delay = "period", repeat = true)
  @After(delay = "grace", to = Lost.class)
  static final class Lapsed {}

  @State(id = 5, terminal = true)
  static final class Lost {}
}
