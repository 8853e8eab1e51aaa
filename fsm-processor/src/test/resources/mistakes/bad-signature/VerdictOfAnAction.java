import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Verdict;

@StateMachine(events = Door.Event.class)
final class Door {
  enum Event { OPEN, KICK }

  @State(id = 1)
  @OnEvent(named = "OPEN", actions = "mayOpen")
  //                                 ^ error: [fsm:bad-signature] Shut.mayOpen() returns a Verdict,
  // | but an action runs too late to refuse its transition. Make it the guard, with
  // | guard = "mayOpen", or return void.
  static class Shut {
    Verdict mayOpen() { return Verdict.ALLOW; }

    @OnEvent(named = "KICK")
//  ^ error: [fsm:bad-signature] Shut.mayKick() returns a Verdict, but an action runs too late to
    // | refuse its transition. Make it the guard, with guard = "mayKick", or return void.
    Verdict mayKick() { return Verdict.ALLOW; }
  }
}
