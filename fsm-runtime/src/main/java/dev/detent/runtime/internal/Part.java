package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;

/**
 * Something that a machine remembers besides its active states. A new kind of memory implements
 * this and joins {@link Parts}, and is then undone and stored with the rest. {@link Parts} also has
 * to copy it for a checkpoint, and to empty it for a restart.
 */
interface Part {
  /** Keeps what the step under way has changed. */
  void commit();

  /** Leaves the part as it must be after a failed step. */
  void rollback();

  /** A copy of the snapshot that holds this part too. The machine is at rest and unfinished. */
  <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot);

  /** Fills this empty part from a snapshot. The machine's active states are already in place. */
  void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) throws Misfit;
}
