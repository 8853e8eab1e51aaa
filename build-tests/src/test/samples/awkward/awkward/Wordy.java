package awkward;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** Reasons that would be markup in one format or another. */
@StateMachine(initial = Wordy.Shut.class, events = Wordy.Event.class)
final class Wordy {
  enum Event {
    A,
    B,
    C
  }

  @State(id = 1)
  @OnEvent(
      named = {"A", "B", "C"},
      guard = "isOpen")
  @Reject(named = "A", reason = "<b>[[x]] --y-- //z// [a](b) **c** &amp;")
  @Reject(named = "B", reason = "direction LR; %% #35; {x} --> y")
  @Reject(named = "C", reason = "one\ntwo \\N %date()")
  static final class Shut {
    static boolean isOpen() {
      return false;
    }
  }
}
