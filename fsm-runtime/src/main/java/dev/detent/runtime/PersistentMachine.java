package dev.detent.runtime;

import dev.detent.runtime.internal.Checkpoint;

/**
 * A machine declared with {@code persistent = true}. Only generated code implements this interface.
 *
 * @param <S> the generated {@code StateId} enum
 * @param <E> the event type
 */
public interface PersistentMachine<S extends Enum<S> & StateKey, E> extends Machine<S, E> {
  /**
   * All that the machine remembers apart from its context.
   *
   * @throws IllegalStateException inside a handler
   */
  Snapshot<E> snapshot();

  /** An empty checkpoint, for this and any other machine of its class. */
  default MachineCheckpoint<E> newCheckpoint() {
    return Checkpoint.create(this);
  }

  /**
   * Overwrites a checkpoint with all that the machine remembers apart from its context. Once warm,
   * this makes no garbage.
   *
   * @throws IllegalArgumentException if the checkpoint is for another class of machine
   * @throws IllegalStateException inside a handler
   */
  default void saveTo(MachineCheckpoint<E> checkpoint) {
    Checkpoint.save(this, checkpoint);
  }

  /**
   * Makes the machine, finished or not, carry on from a checkpoint, which stays as it is. No hook
   * runs, and listeners hear only {@link MachineListener#onResume}. Once warm, this makes no
   * garbage.
   *
   * @throws IllegalArgumentException if the checkpoint is empty, or for another class of machine
   * @throws IllegalStateException inside a handler
   */
  default void loadFrom(MachineCheckpoint<E> checkpoint) {
    Checkpoint.load(this, checkpoint);
  }
}
