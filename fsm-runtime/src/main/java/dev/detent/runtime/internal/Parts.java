package dev.detent.runtime.internal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Part parts} of a machine that has timers, history, a stack or deferral, or is
 * persistent. Each is made only if the chart needs it. The queue, which any machine may need, is in
 * the {@link Workspace}.
 */
public abstract class Parts {
  @Nullable Timers timers;
  @Nullable Histories histories;
  @Nullable StateStack stack;
  @Nullable DeferredEvents deferred;

  private final ChartIndex chart;

  protected Parts(ChartIndex chart) {
    this.chart = chart;
    timers = chart.timers.isEmpty() ? null : new Timers(chart.timers.size());
    histories = chart.historiesById.isEmpty() ? null : new Histories(chart);
    deferred = chart.defers ? new DeferredEvents() : null;
  }

  static Parts of(MachineCore<?, ?> machine) {
    return machine.memory();
  }

  public final boolean hasTimers() {
    return timers != null;
  }

  public final Timers timers() {
    return Objects.requireNonNull(timers);
  }

  public final Histories histories() {
    return Objects.requireNonNull(histories);
  }

  public final StateStack stack() {
    if (stack == null) {
      stack = new StateStack(chart.top().width);
    }
    return stack;
  }

  DeferredEvents deferred() {
    if (deferred == null) {
      deferred = new DeferredEvents();
    }
    return deferred;
  }

  /**
   * Every part, in the order of loading. An empty one stands in for a kind that the chart lacks,
   * and refuses whatever a snapshot holds for it. The timers come late, since starting one may call
   * a user's method.
   */
  List<Part> all(MachineCore<?, ?> machine) {
    return List.of(
        histories != null ? histories : new Histories(chart),
        stack(),
        deferred(),
        timers != null ? timers : new Timers(0),
        machine.queue());
  }

  /** Keeps a step that has entered states, which gives the deferred events another chance. */
  public final void commitEntries(MachineCore<?, ?> machine) {
    commit();
    if (deferred != null) {
      deferred.offerAgain();
      machine.hasPendingWork = true;
    }
  }

  /**
   * Names each part, because this is hot and HotSpot would not inline a call through {@link Part}.
   * The queue and the deferred events have nothing to commit.
   */
  void commit() {
    if (timers != null) {
      timers.commit();
    }
    if (histories != null) {
      histories.commit();
    }
    if (stack != null) {
      stack.commit();
    }
  }

  /** Leaves out the queue, which is rolled back once its events have been reported as dropped. */
  void rollback() {
    rollback(timers);
    rollback(histories);
    rollback(stack);
    rollback(deferred);
  }

  private static void rollback(@Nullable Part part) {
    if (part != null) {
      part.rollback();
    }
  }
}
