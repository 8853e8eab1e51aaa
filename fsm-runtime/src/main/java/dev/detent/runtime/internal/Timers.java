package dev.detent.runtime.internal;

import dev.detent.runtime.Machine;
import dev.detent.runtime.Snapshot;
import java.time.Duration;

/**
 * The clock and the timers of one machine. Timers are numbered in the order that settles equal
 * deadlines. Times are only ever subtracted from each other, so the clock may wrap round.
 */
public final class Timers implements Part {
  private static final int NO_TIMER = -1;
  private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

  /** Words with a bit for each running timer, then the deadline of each timer. */
  private final UndoableLongs cells;

  private final int words;
  private long now;

  /** No timer falls due in less than this, which spares most ticks a search. */
  private long nothingDueWithin = Long.MAX_VALUE;

  /** See {@link #setLag(Machine, long)}. */
  private long lag;

  /** The timer that fell due last, until it is started or cancelled. */
  private int firing = NO_TIMER;

  Timers(int count) {
    words = (count + Long.SIZE - 1) / Long.SIZE;
    cells = new UndoableLongs(words + count);
  }

  /** A time of zero or more in nanoseconds, cut off at 292 years. */
  public static long nanos(Duration time) {
    return time.compareTo(LONGEST) >= 0 ? Long.MAX_VALUE : time.toNanos();
  }

  /**
   * Rounds to microseconds first, because a float such as 0.7f is not quite the decimal it stands
   * for.
   */
  public static long nanos(float seconds) {
    long micros = Math.round(seconds * 1e6);
    return micros > Long.MAX_VALUE / 1000 ? Long.MAX_VALUE : micros * 1000;
  }

  /**
   * Says how far a machine's clock is behind the real time. Timers that start from now on are
   * longer by that much, so that they do not fire early when the clock catches up. A delay of zero
   * stays zero. The next timer that fires ends this, since its step happens at its own deadline.
   */
  public static void setLag(Machine<?, ?> machine, long nanos) {
    if (machine instanceof MachineCore<?, ?> core && core.hasMemory() && core.parts().hasTimers()) {
      core.parts().timers().setLag(nanos);
    }
  }

  void setLag(long nanos) {
    lag = nanos;
  }

  public void start(int timer, long delay) {
    long nanos = lag == 0 ? delay : withLag(delay);
    setRunning(timer, true);
    cells.set(words + timer, now + nanos);
    nothingDueWithin = Math.min(nothingDueWithin, nanos);
  }

  private long withLag(long delay) {
    return delay == 0 ? 0 : delay + Math.min(lag, Long.MAX_VALUE - delay);
  }

  public void cancel(int timer) {
    setRunning(timer, false);
  }

  private void setRunning(int timer, boolean running) {
    int word = timer / Long.SIZE;
    long bit = 1L << timer;
    cells.set(word, running ? cells.get(word) | bit : cells.get(word) & ~bit);
    if (firing == timer) {
      firing = NO_TIMER;
    }
  }

  public boolean isFiring(int timer) {
    return firing == timer;
  }

  /** -1 if the timer is not running. */
  long remaining(int timer) {
    return (cells.get(timer / Long.SIZE) & (1L << timer)) == 0 ? -1 : waitFor(timer);
  }

  private long waitFor(int running) {
    return cells.get(words + running) - now;
  }

  /** -1 if no timer is running. */
  public long nanosToNext() {
    int timer = earliest();
    return timer == NO_TIMER ? -1 : waitFor(timer);
  }

  /** Looks at the running timers alone, however many the chart has. */
  private int earliest() {
    int first = NO_TIMER;
    for (int word = 0; word < words; word++) {
      for (long rest = cells.get(word); rest != 0; rest &= rest - 1) {
        int timer = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        if (first == NO_TIMER || waitFor(timer) < waitFor(first)) {
          first = timer;
        }
      }
    }
    return first;
  }

  /** Moves the clock and returns true, unless a timer would fall due. */
  boolean tryAdvance(long elapsed) {
    if (elapsed >= nothingDueWithin) {
      int first = earliest();
      nothingDueWithin = first == NO_TIMER ? Long.MAX_VALUE : waitFor(first);
      if (first != NO_TIMER && elapsed >= nothingDueWithin) {
        firing = first;
        return false;
      }
    }
    nothingDueWithin -= elapsed;
    now += elapsed;
    return true;
  }

  /**
   * After {@link #tryAdvance} has refused: moves the clock to the deadline in its way, stops that
   * timer, and returns how far the clock moved.
   */
  long advanceToDeadline() {
    long wait = nothingDueWithin;
    int due = firing;
    now += wait;
    nothingDueWithin = 0;
    lag = 0;
    cancel(due);
    firing = due;
    return wait;
  }

  /** The timer that {@link #advanceToDeadline} has just stopped. */
  int firing() {
    return firing;
  }

  @Override
  public void commit() {
    cells.commit();
  }

  @Override
  public void rollback() {
    cells.rollback();
    nothingDueWithin = 0;
  }

  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot) {
    return snapshot.withTimers(StoredTimers.save(this, machine));
  }

  @Override
  public void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) throws Misfit {
    StoredTimers.load(this, machine, snapshot.timers());
  }
}
