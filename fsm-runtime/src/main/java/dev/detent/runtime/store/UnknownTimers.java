package dev.detent.runtime.store;

import dev.detent.runtime.Snapshot;
import dev.detent.runtime.Snapshot.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The stored timers that only another release declares. Spent ones are kept too, or that release
 * would start them again.
 */
final class UnknownTimers {
  private final List<Timer> stored = new ArrayList<>();
  private final Instant storedAt;

  UnknownTimers(Instant storedAt) {
    this.storedAt = storedAt;
  }

  void keep(List<Timer> timers) {
    stored.addAll(timers);
  }

  void cancel(int state) {
    stored.removeIf(timer -> timer.state() == state);
  }

  /** The snapshot with these timers as they stand at a later time. */
  <E> Snapshot<E> addTo(Snapshot<E> snapshot, Instant clock) {
    if (stored.isEmpty() || snapshot.finished()) {
      return snapshot;
    }
    List<Timer> timers = new ArrayList<>(snapshot.timers());
    for (Timer timer : stored) {
      timers.add(new Timer(timer.state(), timer.delay(), timer.effect(), remaining(timer, clock)));
    }
    return snapshot.withTimers(timers);
  }

  /** When the first is due, but no earlier than the clock. */
  Optional<Instant> deadline(Instant clock) {
    return stored.stream()
        .filter(timer -> timer.remainingNanos() != Timer.SPENT)
        .map(timer -> clock.plusNanos(remaining(timer, clock)))
        .min(Comparator.naturalOrder());
  }

  private long remaining(Timer timer, Instant clock) {
    if (timer.remainingNanos() == Timer.SPENT) {
      return Timer.SPENT;
    }
    Instant due = storedAt.plusNanos(timer.remainingNanos());
    return due.isAfter(clock) ? Duration.between(clock, due).toNanos() : 0;
  }
}
