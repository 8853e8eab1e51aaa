package dev.detent.runtime.internal;

import dev.detent.runtime.ActionFailedException;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.MachineListener.DropReason;
import org.jspecify.annotations.Nullable;

/**
 * Brings a machine back to its last completed step after user code threw.
 *
 * <p>The failure may be a stack overflow, with little stack left. A class whose static initialiser
 * overflows is unusable for as long as the JVM lives, so nothing here may initialise one: undoing
 * asks for no name and no chart, and the listener is told only when there is room. If the recovery
 * itself overflows, the machine stays in {@link Phase#UNDO_DUE} and its next call tries again.
 */
public final class Failures {
  /** This many small frames take tens of kilobytes, enough to load and initialise classes. */
  private static final int FRAMES_FOR_LISTENER = 4096;

  private Failures() {}

  /** Notes a failure for {@link #recover}. The event is the one that the caller fired, if any. */
  public static void note(MachineCore<?, ?> machine, Throwable failure, @Nullable Object event) {
    Workspace workspace = machine.workspace();
    workspace.unreported = failure;
    if (workspace.failedEvent == null && !workspace.failedAfterEvent) {
      workspace.failedEvent = event;
    }
    if (failure instanceof StackOverflowError && machine.machineListener != null) {
      requireStack(FRAMES_FOR_LISTENER);
    }
  }

  /** Keeps the failure under way from being put down to the caller's event, which is done. */
  public static void noteEventDone(MachineCore<?, ?> machine) {
    machine.workspace().failedAfterEvent = true;
  }

  /** Overflows here, where that is harmless, unless there is room for this many more calls. */
  private static void requireStack(int frames) {
    if (frames > 0) {
      requireStack(frames - 1);
    }
  }

  /** Undoes the failed step, whose lanes are already put back, and reports what was noted. */
  public static <E> void recover(MachineCore<?, E> machine) {
    Workspace workspace = machine.workspace();
    EventQueue queue = workspace.queue();
    boolean stepCompleted = workspace.failedAfterStep;
    if (machine.currentPhase != Phase.FINISHED) {
      undo(machine, stepCompleted);
    }
    // Without a note, the stack had run out before one could be made.
    Throwable failure =
        workspace.unreported != null ? workspace.unreported : new StackOverflowError();
    Object event = workspace.failedEvent;
    workspace.unreported = null;
    workspace.failedEvent = null;
    workspace.failedAfterEvent = false;
    workspace.failedAfterStep = false;
    if (machine.currentPhase == Phase.FINISHED) {
      machine.rootCompletion = Finish.REPORTING;
    }
    int told = workspace.offers == null ? FailureOffers.TOLD_NOTHING : workspace.offers.endCall();
    try {
      if (told == FailureOffers.TOLD_ALL) {
        reportQueue(machine, failure);
      } else {
        report(
            machine,
            failure,
            event == null || told == FailureOffers.TOLD_OF_EVENT ? null : machine.asEvent(event),
            stepCompleted);
      }
    } finally {
      if (machine.currentPhase != Phase.FINISHED) {
        machine.currentPhase =
            machine.rootCompletion == Finish.NOT_DUE ? Phase.IDLE : Phase.COMPLETION_DUE;
      } else {
        machine.rootCompletion = Finish.NOT_DUE;
      }
      queue.rollback();
    }
    if (machine.rootCompletion == Finish.DUE) {
      finishAnyway(machine, failure);
    }
  }

  /** The step that completed the root is final, though a listener threw at its end. */
  private static void finishAnyway(MachineCore<?, ?> machine, Throwable failure) {
    try {
      machine.endTick();
    } catch (RuntimeException second) {
      suppress(failure, second);
    }
  }

  private static void undo(MachineCore<?, ?> machine, boolean stepCompleted) {
    if (machine.rootCompletion == Finish.DUE && !stepCompleted) {
      machine.rootCompletion = Finish.NOT_DUE;
    }
    Parts.rollback(machine);
    // An offer of deferred events may still be owed.
    machine.hasPendingWork = true;
    machine.currentPhase = Phase.SELECTING;
    if (machine.workspace().isRestarting) {
      Restart.undo(machine, stepCompleted);
    }
  }

  /** Tells the listener of a failure, and that its event and the queued ones are dropped. */
  static <E> void report(MachineCore<?, E> machine, Throwable failure, @Nullable E event) {
    report(machine, failure, event, false);
  }

  private static <E> void report(
      MachineCore<?, E> machine, Throwable failure, @Nullable E event, boolean handled) {
    MachineListener<?, ? super E> listener = machine.machineListener;
    if (listener == null) {
      return;
    }
    try {
      listener.onError(failure, event);
    } catch (RuntimeException second) {
      suppress(failure, second);
    }
    if (!handled) {
      reportDropped(machine, failure, event);
    }
    reportQueue(machine, failure);
  }

  private static void reportQueue(MachineCore<?, ?> machine, Throwable failure) {
    // The listener may queue more as it is told, so the count is bounded.
    for (int count = 0; count < 2 * Limits.MAX && machine.hasQueued(); count++) {
      reportDropped(machine, failure, machine.queue().remove());
    }
  }

  private static <E> void reportDropped(
      MachineCore<?, E> machine, Throwable failure, @Nullable Object event) {
    try {
      if (event != null && machine.machineListener != null) {
        machine.machineListener.onDropped(machine.asEvent(event), DropReason.FAILURE);
      }
    } catch (RuntimeException second) {
      suppress(failure, second);
    }
  }

  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  static void suppress(Throwable failure, Throwable second) {
    if (second != failure) {
      failure.addSuppressed(second);
    }
  }

  /**
   * What to throw for a failure of user code. An {@link Error} is thrown from here.
   *
   * @param machine is turned into text only for a checked exception
   */
  public static RuntimeException unchecked(Throwable failure, Object machine) {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      return exception;
    }
    if (failure instanceof InterruptedException) {
      // Wrapping would otherwise hide the interruption from the caller's thread.
      Thread.currentThread().interrupt();
    }
    return new ActionFailedException(machine + " failed: " + failure, failure);
  }
}
