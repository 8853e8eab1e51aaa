package dev.detent.inspector.machines;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** Counts wrong codes in its state's data, and shuts after a number of them. */
@StateMachine(
    initial = Keypad.Asleep.class,
    events = Keypad.Code.class,
    services = Keypad.Policy.class)
public final class Keypad {
  public enum Code {
    RIGHT,
    WRONG
  }

  public record Policy(int tries) {}

  sealed interface Next {}

  @State(id = 1)
  static final class Asleep {
    @OnEvent(named = "WRONG")
    Asking wake() {
      return new Asking(1);
    }
  }

  @State(id = 2, data = true)
  public record Asking(int mistakes) implements Next {
    @OnEvent
    Next check(Code code, Policy policy) {
      if (code == Code.RIGHT) {
        return new Open();
      }
      return mistakes + 1 < policy.tries() ? new Asking(mistakes + 1) : new Shut();
    }
  }

  @State(id = 3, terminal = true)
  record Open() implements Next {}

  @State(id = 4, terminal = true)
  record Shut() implements Next {}
}
