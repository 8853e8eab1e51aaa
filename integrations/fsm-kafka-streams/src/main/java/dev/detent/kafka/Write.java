package dev.detent.kafka;

/**
 * A machine to store.
 *
 * @param ownDeadline when this release can next fire a timer. It differs from the deadline in the
 *     value only if a timer of a newer release comes first.
 * @param behind whether its turn ended with timers still due
 */
@SuppressWarnings("ArrayRecordComponent") // Writes are never compared.
record Write(byte[] value, long ownDeadline, boolean behind) {
  long deadline() {
    return StoredMachine.deadlineOf(value);
  }
}
