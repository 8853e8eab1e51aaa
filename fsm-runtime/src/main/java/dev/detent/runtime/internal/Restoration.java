package dev.detent.runtime.internal;

import dev.detent.runtime.Machine;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.PersistentBuilder;
import dev.detent.runtime.PersistentMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.StateKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One restore by a runner or a store, which knows more than the snapshot does. It poses as a
 * listener, because that is the only thing that a compiled builder passes on to its machine.
 */
public final class Restoration implements MachineListener<StateKey, Object> {
  private final long downtimeNanos;
  private final boolean keepsUnknownTimers;
  private final List<Snapshot.Timer> unknownTimers = new ArrayList<>();

  /**
   * Prepares a restore.
   *
   * @param downtime how far the caller is about to advance the machine to make up for the time
   *     since the snapshot. Timers that the snapshot lacks, and those that a completion which is
   *     due starts, count from the end of it.
   * @param keepsUnknownTimers whether a timer that an active state does not declare goes to {@link
   *     #unknownTimers}, instead of being refused or, if it is spent, dropped
   */
  public Restoration(Duration downtime, boolean keepsUnknownTimers) {
    this.downtimeNanos = downtime.isNegative() ? 0 : Timers.nanos(downtime);
    this.keepsUnknownTimers = keepsUnknownTimers;
  }

  /** Builds and resumes one machine. */
  public <S extends Enum<S> & StateKey, E, M extends PersistentMachine<S, E>> M restore(
      PersistentBuilder<S, E, M> builder, Snapshot<E> snapshot) {
    return builder.listener(this).restore(snapshot);
  }

  /** The stored timers that the machine did not take, each with its state's current id. */
  public List<Snapshot.Timer> unknownTimers() {
    return List.copyOf(unknownTimers);
  }

  /** Whether the machine will take a completion at the start of the next call that runs it. */
  public static boolean isCompletionDue(Machine<?, ?> machine) {
    return machine instanceof MachineCore<?, ?> core && core.currentPhase == Phase.COMPLETION_DUE;
  }

  /** The one among the machine's listeners, or else that of a plain {@code restore}. */
  static Restoration of(MachineCore<?, ?> machine) {
    return ListenerPair.last(machine.machineListener) instanceof Restoration restoration
        ? restoration
        : new Restoration(Duration.ZERO, false);
  }

  long downtimeNanos() {
    return downtimeNanos;
  }

  boolean keepsUnknownTimers() {
    return keepsUnknownTimers;
  }

  void keep(Snapshot.Timer unknown) {
    unknownTimers.add(unknown);
  }
}
