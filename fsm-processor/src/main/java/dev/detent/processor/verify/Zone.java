package dev.detent.processor.verify;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What is known about the deadlines of some timers: for each pair among them and the present
 * moment, the most by which one can lie after the other. The literature on timed automata calls
 * this a difference bound matrix. It is immutable, and each bound is as tight as the others imply.
 *
 * <p>Point 0 is the present, and point {@code i + 1} the deadline of {@code timers[i]}. A bound is
 * twice its nanoseconds, plus one if it may be met exactly, so that tighter bounds are smaller.
 */
final class Zone {
  /** Nine years. Sums of longer delays could overflow. */
  static final long LONGEST_DELAY = 1L << 58;

  private static final int NOW = 0;
  private static final long UNBOUNDED = Long.MAX_VALUE;
  private static final long BEFORE = 0;
  private static final long NOT_AFTER = 1;

  static final Zone EMPTY = new Zone(new int[0], new long[] {NOT_AFTER});

  /** Transition indexes, ascending, which is the order in which timers with one deadline fire. */
  private final int[] timers;

  private final int points;
  private final long[] bounds;

  private Zone(int[] timers, long[] bounds) {
    this.timers = timers;
    this.points = timers.length + 1;
    this.bounds = bounds;
  }

  int size() {
    return timers.length;
  }

  boolean has(int timer) {
    return Arrays.binarySearch(timers, timer) >= 0;
  }

  /** Adds a timer that is not there yet, due some time from now. */
  Zone start(int timer, long nanos) {
    int position = -Arrays.binarySearch(timers, timer) - 1;
    int[] more = new int[points];
    int[] origins = new int[points + 1];
    for (int i = 0; i < points; i++) {
      int old = i < position ? i : i - 1;
      more[i] = i == position ? timer : timers[old];
      origins[i + 1] = i == position ? NOW : old + 1;
    }
    Zone zone = new Zone(more, select(origins));
    int added = position + 1;
    for (int other = 0; other < zone.points; other++) {
      if (other != added) {
        zone.set(added, other, sum(zone.get(added, other), 2 * nanos + 1));
        zone.set(other, added, sum(zone.get(other, added), -2 * nanos + 1));
      }
    }
    return zone;
  }

  Zone retain(IntPredicate kept) {
    int[] origins = new int[points];
    int count = 0;
    int[] fewer = new int[timers.length];
    for (int i = 0; i < timers.length; i++) {
      if (kept.test(timers[i])) {
        fewer[count++] = timers[i];
        origins[count] = i + 1;
      }
    }
    return count == timers.length
        ? this
        : new Zone(Arrays.copyOf(fewer, count), select(Arrays.copyOf(origins, count + 1)));
  }

  /** Lets any time pass, up to the first deadline. */
  Zone elapse() {
    Zone zone = copy();
    for (int point = 1; point < points; point++) {
      long bound = NOT_AFTER;
      for (int other = 1; other < points; other++) {
        bound = Math.min(bound, get(other, point));
      }
      zone.set(NOW, point, bound);
    }
    return zone;
  }

  /** The moment at which this timer is the next to fire; null if there is none. */
  @Nullable Zone whenFiring(int timer) {
    int point = Arrays.binarySearch(timers, timer) + 1;
    Zone zone = copy();
    boolean possible = zone.tighten(point, NOW, NOT_AFTER);
    for (int earlier = 1; possible && earlier < point; earlier++) {
      possible = zone.tighten(NOW, earlier, BEFORE);
    }
    return possible ? zone : null;
  }

  /** The moments at which no timer is due; null if there are none. */
  @Nullable Zone beforeAnyDeadline() {
    Zone zone = copy();
    for (int point = 1; point < points; point++) {
      if (!zone.tighten(NOW, point, BEFORE)) {
        return null;
      }
    }
    return zone;
  }

  /** Whether some timer is sure to be due now. */
  boolean isDue() {
    for (int point = 1; point < points; point++) {
      if (get(point, NOW) == NOT_AFTER) {
        return true;
      }
    }
    return false;
  }

  boolean mayBeDue() {
    for (int point = 1; point < points; point++) {
      if (get(NOW, point) == NOT_AFTER) {
        return true;
      }
    }
    return false;
  }

  /** Forgets all but the exact distances between related timers, and to the present. */
  Zone keepingDistances(BiPredicate<Integer, Integer> related) {
    Zone zone = copy();
    for (int a = 0; a < points; a++) {
      for (int b = 0; b < points; b++) {
        boolean kept =
            sum(get(a, b), get(b, a)) == NOT_AFTER
                && (isExact(a) || related.test(timers[a - 1], timers[Math.max(b, 1) - 1]));
        if (!kept) {
          zone.set(a, b, UNBOUNDED);
        }
      }
    }
    for (int point = 1; point < points; point++) {
      zone.tighten(NOW, point, NOT_AFTER);
    }
    return zone;
  }

  private boolean isExact(int point) {
    return sum(get(point, NOW), get(NOW, point)) == NOT_AFTER;
  }

  /** Bounds {@code a - b}, in a zone that is still being made. False if nothing is left of it. */
  private boolean tighten(int a, int b, long bound) {
    if (sum(bound, get(b, a)) < NOT_AFTER) {
      return false;
    }
    if (bound >= get(a, b)) {
      return true;
    }
    for (int from = 0; from < points; from++) {
      long toB = sum(get(from, a), bound);
      for (int to = 0; toB != UNBOUNDED && to < points; to++) {
        set(from, to, Math.min(get(from, to), sum(toB, get(b, to))));
      }
    }
    return true;
  }

  private static long sum(long one, long other) {
    return one == UNBOUNDED || other == UNBOUNDED ? UNBOUNDED : one + other - ((one | other) & 1);
  }

  private long[] select(int[] origins) {
    long[] selected = new long[origins.length * origins.length];
    for (int a = 0; a < origins.length; a++) {
      for (int b = 0; b < origins.length; b++) {
        selected[a * origins.length + b] = get(origins[a], origins[b]);
      }
    }
    return selected;
  }

  private Zone copy() {
    return new Zone(timers, bounds.clone());
  }

  private long get(int a, int b) {
    return bounds[a * points + b];
  }

  private void set(int a, int b, long bound) {
    bounds[a * points + b] = bound;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Zone zone
        && Arrays.equals(timers, zone.timers)
        && Arrays.equals(bounds, zone.bounds);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(timers) + Arrays.hashCode(bounds);
  }
}
