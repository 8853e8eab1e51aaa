package dev.detent.runtime;

/**
 * A listener that is told why an event was rejected. A {@link Refusal} is garbage, so a machine
 * makes one only for such a listener.
 *
 * @param <S> the generated {@code StateId} enum, or {@link StateKey} to suit any machine
 * @param <E> the event type, or {@link Object} to suit any machine
 */
public interface RefusalListener<S extends StateKey, E> extends MachineListener<S, E> {
  /** An event was refused or unhandled. A machine calls this in place of {@link #onRejected}. */
  void onRefusal(S state, E event, Refusal refusal);
}
