package dev.detent.inspector.machines;

import dev.detent.annotations.Allow;
import dev.detent.annotations.Internal;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

/** An internal event that is raised for one of its two handlers. */
@StateMachine(initial = Till.Open.class, events = Till.Event.class)
@Allow("never-taken")
public final class Till {
  public enum Event {
    PAY,
    @Internal
    RECEIPT
  }

  @State(id = 1)
  @OnEvent(named = "RECEIPT", to = Closed.class)
  static final class Open {
    @OnEvent(named = "PAY", to = Paid.class)
    void pay(Step<Event> step) {
      step.raise(Event.RECEIPT);
    }
  }

  @State(id = 2)
  @OnEvent(named = "RECEIPT", to = Closed.class)
  static final class Paid {}

  @State(id = 3, terminal = true)
  static final class Closed {}
}
