package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Trigger;
import dev.detent.runtime.LimitExceededException;
import dev.detent.runtime.Outcome;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Offers what user code has thrown to the {@code @OnError} transitions of a machine that has any.
 *
 * <p>Such a machine handles each trigger as an <em>attempt</em>, and <em>blames</em> a transition
 * or a state before it runs their code. An exception that ends the attempt is offered outwards from
 * there. If it is taken, the attempt counts as a step, and whatever was running the machine carries
 * on.
 */
public final class FailureOffers {
  private static final int NOBODY = Integer.MIN_VALUE;

  // How much the listener has already heard of a failure that goes on to the caller. These are no
  // enum, because recovering from a stack overflow must not initialise a class.

  static final int TOLD_NOTHING = 0;

  /** It is the error step that failed, and the event was dropped before that. */
  static final int TOLD_OF_EVENT = 1;

  /** No {@code @OnError} took it. */
  static final int TOLD_ALL = 2;

  /** The {@code @When}s that have failed since the last call or timer. */
  private final BitSet waiting = new BitSet(0);

  private int transition = NOBODY;
  private int state = NOBODY;

  /** How many entries of the queue are older than the attempt. */
  private int queuedBefore;

  /** An exception that is not the user code's own, though it may pass through it. */
  private @Nullable Throwable exempt;

  private int told = TOLD_NOTHING;

  private FailureOffers() {}

  public static FailureOffers of(MachineCore<?, ?> machine) {
    Workspace workspace = machine.workspace();
    if (workspace.offers == null) {
      workspace.offers = new FailureOffers();
    }
    return workspace.offers;
  }

  /** Null unless the machine has an {@code @OnError}, and has made an attempt. */
  private static @Nullable FailureOffers ifAny(MachineCore<?, ?> machine) {
    return machine.workspace == null ? null : machine.workspace.offers;
  }

  /** Keeps an exception from being offered, and returns it. */
  static <T extends Throwable> T exempt(MachineCore<?, ?> machine, T failure) {
    FailureOffers offers = ifAny(machine);
    if (offers != null) {
      offers.exempt = failure;
    }
    return failure;
  }

  // canFire may ask in the middle of a step, and must leave the notes about that step alone.

  public static void beginAttempt(MachineCore<?, ?> machine) {
    if (!machine.onlyAsking) {
      FailureOffers offers = of(machine);
      offers.transition = NOBODY;
      offers.state = NOBODY;
      offers.exempt = null;
      offers.queuedBefore = machine.hasQueued() ? machine.queue().size() : 0;
    }
  }

  public static void blame(MachineCore<?, ?> machine, int transition) {
    FailureOffers offers = ifAny(machine);
    if (offers != null && !machine.onlyAsking) {
      offers.transition = transition;
    }
  }

  public void blameState(int blamed) {
    state = blamed;
  }

  public boolean isWaiting(int when) {
    return waiting.get(when);
  }

  public static void retryWhens(MachineCore<?, ?> machine) {
    FailureOffers offers = ifAny(machine);
    if (offers != null) {
      offers.waiting.clear();
    }
  }

  /** Ends a call that has failed, and returns what is not to be reported a second time. */
  int endCall() {
    int heard = told;
    told = TOLD_NOTHING;
    waiting.clear();
    return heard;
  }

  @SuppressWarnings("ReferenceEquality") // It is this very exception that is exempt.
  public boolean mayOffer(MachineCore<?, ?> machine, Exception failure) {
    return !machine.onlyAsking
        && (transition != NOBODY || state != NOBODY)
        && failure != exempt
        && !machine.workspace().failedAfterStep
        && !(failure instanceof LimitExceededException || failure instanceof NullTargetException);
  }

  /**
   * Undoes the attempt, whose lanes are already put back, and takes the step that the exception
   * leads to. If there is none, or it fails too, this throws for {@link Failures} to recover.
   */
  public <E> void offer(MachineCore<?, E> machine, Exception failure, @Nullable E event)
      throws Throwable {
    ChartTransition failed = transition == NOBODY ? null : declared(machine.chartIndex());
    if (failed != null && failed.trigger == Trigger.WHEN) {
      holdBack(failed, machine.currentPhase == Phase.SELECTING);
    }
    undo(machine, failure, event);

    told = TOLD_OF_EVENT;
    if (!take(machine, failed, failure)) {
      told = TOLD_ALL;
      throw failure;
    }
    told = TOLD_NOTHING;
    if (failure instanceof InterruptedException) {
      // Nobody will catch it, so only the flag can tell the caller's thread.
      Thread.currentThread().interrupt();
    }
  }

  /** The blamed transition, or its first branch if its method has returned a later one. */
  private ChartTransition declared(ChartIndex chart) {
    int index = transition;
    while (chart.transition(index).isLaterBranch()) {
      index--;
    }
    return chart.transition(index);
  }

  /** A guard that threw would throw again for the {@code "!x"} that pairs with its {@code "x"}. */
  private void holdBack(ChartTransition when, boolean inGuard) {
    waiting.set(when.index);
    for (ChartTransition other : when.source.transitions) {
      if (inGuard && other.trigger == Trigger.WHEN && when.hasGuardMethodOf(other)) {
        waiting.set(other.index);
      }
    }
  }

  /** The round of deferred events is left as it is, since the machine carries on with it. */
  private <E> void undo(MachineCore<?, E> machine, Exception failure, @Nullable E event) {
    EventQueue queue = machine.queue();
    int[] completions = queue.completionsAmongFirst(queuedBefore);
    Parts.undoStep(machine);
    machine.rootCompletion = Finish.NOT_DUE;
    machine.currentPhase = Phase.SELECTING;
    Failures.report(machine, failure, event);
    queue.rollback();
    for (int completed : completions) {
      RunLoop.post(machine, EventQueue.DONE, completed, null);
    }
  }

  private boolean take(
      MachineCore<?, ?> machine, @Nullable ChartTransition failed, Exception failure)
      throws Throwable {
    ChartTransition timer = failed != null && failed.trigger == Trigger.AFTER ? failed : null;
    if (timer != null) {
      // Undoing has made it due again. It stays so unless the error step becomes final.
      Timers.markFiring(machine, timer.timer);
    }
    boolean taken = false;
    try {
      int from = failed == null ? state : failed.source.index;
      taken = machine.takeError(from, failure) == Outcome.HANDLED;
      return taken;
    } catch (Throwable own) {
      Failures.suppress(/* failure= */ own, /* second= */ failure);
      throw own;
    } finally {
      if (timer != null && (taken || machine.workspace().failedAfterStep)) {
        spend(machine, timer);
      }
    }
  }

  /** Starts a failed timer again if it repeats, unless the error step has stopped or started it. */
  private static void spend(MachineCore<?, ?> machine, ChartTransition timer) throws Throwable {
    if (timer.repeats && Timers.isFiring(machine, timer.timer)) {
      // If its delay method throws, it is still due.
      Timers.start(machine, timer.timer, 0);
      machine.keepTimers();
      Timers.start(
          machine,
          timer.timer,
          timer.delayMethod == null ? timer.nanos : machine.computeDelay(timer.timer));
    }
    machine.keepTimers();
  }
}
