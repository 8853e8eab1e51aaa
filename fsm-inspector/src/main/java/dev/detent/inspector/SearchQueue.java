package dev.detent.inspector;

import dev.detent.runtime.Machine;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The paths that a search has yet to try, and the steps that it has left for them.
 *
 * <p>Paths are tried shortest first. But one wait can fire a fast timer millions of times, and use
 * up the steps that other paths need. So a path that fires many timers is <em>slow</em>: it is
 * broken off and tried again later, and while there are quick paths, the slow ones wait until those
 * have had as many steps.
 */
final class SearchQueue<M extends Machine<?, ?>> {
  /**
   * A path to try.
   *
   * @param firings how many timers it is expected to fire
   * @param serial keeps equal candidates in the order of their arrival
   */
  record Candidate<M extends Machine<?, ?>>(MovePath<M> path, double firings, long serial) {
    /** 0 for a quick path; each one more allows it ten times the firings. */
    int slowness() {
      return (int) Math.ceil(Math.log10(Math.max(firings / Walk.FEW_FIRINGS, 1)));
    }

    long allowedFirings() {
      return (long) (Walk.FEW_FIRINGS * Math.pow(10, slowness()));
    }
  }

  /** A path with ten times the firings waits for those that are this many moves longer. */
  private static final int MOVES_PER_SLOWNESS = 2;

  private final Queue<Candidate<M>> quick = new ArrayDeque<>();
  private final Queue<Candidate<M>> slow =
      new PriorityQueue<>(
          Comparator.<Candidate<M>>comparingInt(
                  it -> it.path().length() + MOVES_PER_SLOWNESS * it.slowness())
              .thenComparingInt(Candidate::slowness)
              .thenComparingLong(Candidate::serial));
  private final long limit;
  private long spentOnQuick;
  private long spentOnSlow;
  private long serial;

  SearchQueue(long limit) {
    this.limit = limit;
  }

  void add(MovePath<M> path, double firings) {
    Candidate<M> candidate = new Candidate<>(path, firings, serial++);
    (candidate.slowness() == 0 ? quick : slow).add(candidate);
  }

  boolean isEmpty() {
    return quick.isEmpty() && slow.isEmpty();
  }

  boolean hasStepsLeft() {
    return spentOnQuick + spentOnSlow < limit;
  }

  Candidate<M> remove() {
    boolean isTurnOfSlow =
        !slow.isEmpty()
            && spentOnSlow + slow.element().firings() / Walk.FIRINGS_PER_STEP < spentOnQuick;
    return (quick.isEmpty() || isTurnOfSlow ? slow : quick).remove();
  }

  /** The most steps that a candidate may take now. */
  long allowedSteps(Candidate<M> candidate) {
    long left = limit - spentOnQuick - spentOnSlow;
    return candidate.slowness() == 0 || quick.isEmpty()
        ? left
        : Math.min(left, limit / 2 - spentOnSlow);
  }

  void spend(Candidate<M> candidate, long steps) {
    if (candidate.slowness() == 0) {
      spentOnQuick += steps;
    } else {
      spentOnSlow += steps;
    }
  }
}
