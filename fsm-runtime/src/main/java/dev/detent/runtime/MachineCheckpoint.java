package dev.detent.runtime;

/**
 * Reusable room for all that a {@link Snapshot} holds, for rolling a machine back without garbage.
 * It comes from {@link PersistentMachine#newCheckpoint}, and suits any machine of the same class.
 *
 * <p>It has no stored form. Deferred events and data are shared with the machine, not copied.
 *
 * <p>Only Detent implements this interface; later releases may add methods.
 *
 * @param <E> the event type
 */
public interface MachineCheckpoint<E> {}
