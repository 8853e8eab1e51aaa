package dev.detent.processor.verify;

import dev.detent.processor.model.Hook;
import java.util.BitSet;
import java.util.List;

/**
 * What a machine still has to do before it returns to its caller.
 *
 * <p>The real queue has no bound. Here it holds each entry once, in order. What may come a second
 * time is kept beside it, and may then come at any point of the call, any number of times.
 *
 * @param whensDue whether the {@code @When} transitions are yet to be tried
 * @param deferred the classes of the raised events that a {@code @Defer} keeps. Those that the
 *     caller fired are not followed, because the caller could as well fire them later.
 * @param offersDue whether a state has been entered since those were last offered
 * @param waiting the {@code @When}s that have failed since the last call or timer
 */
record Agenda(
    Phase phase,
    boolean whensDue,
    List<Entry> queue,
    BitSet extraEvents,
    BitSet extraCompletions,
    BitSet deferred,
    boolean offersDue,
    BitSet waiting) {

  static final Agenda RESTING = idle(Phase.RESTING);

  static Agenda idle(Phase phase) {
    return new Agenda(phase, false, List.of(), Bits.NONE, Bits.NONE, Bits.NONE, false, Bits.NONE);
  }

  /** Which call the machine is in. */
  enum Phase {
    NOT_STARTED,
    RESTING,
    /** In a call that does not move the clock. */
    CALL,
    /** In {@code update}, before the polled transitions. */
    UPDATE,
    /**
     * In {@code advance}, or at the end of the tick that moves the clock: due timers fire before it
     * returns.
     */
    ADVANCE,
    FINISHED;

    /** What a tick ends in. Only the one that moves the clock fires the timers that are due. */
    static Phase atEndOf(Hook tick, Model model) {
      Hook movesClock = model.chart().signature().fixedClock() ? Hook.FIXED_UPDATE : Hook.UPDATE;
      return tick == movesClock ? ADVANCE : CALL;
    }
  }

  /** A completion, or whatever a method raised. */
  sealed interface Entry permits Completion, Raiser {}

  record Completion(int state) implements Entry {}
}
