package dev.detent.tests.random;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import java.util.List;
import java.util.Set;

/**
 * The kinds of random chart on which the graph checks are tried. The checks allow for more than the
 * interpreter is driven to do: any number of queued events, and timers in any order. So only a
 * chart in which that makes no difference must get every finding. No chart may get a false one.
 */
enum Variant {
  WHOLE,
  WITH_INTERNAL_EVENTS,
  WITHOUT_METHODS_OR_TIME,
  WITHOUT_QUEUE_OR_TIME,
  DRIVEN_BY_TIME_ALONE,
  WITH_FEW_WAYS_OUT,
  WITH_DATA,
  WITH_DATA_WITHOUT_QUEUE_OR_TIME,
  WITH_ERRORS,
  WITH_ERRORS_AND_FEW_WAYS_OUT;

  static Variant of(long seed) {
    return values()[Math.floorMod(seed, values().length)];
  }

  boolean isExact() {
    return switch (this) {
      case WHOLE, WITH_INTERNAL_EVENTS, WITH_DATA, WITH_ERRORS, WITH_ERRORS_AND_FEW_WAYS_OUT ->
          false;
      default -> true;
    };
  }

  /** A third of the charts have a fixed clock, which changes the ticks that fire a due timer. */
  RandomChart generate(long seed) {
    RandomChart chart = withOrdinaryClock(seed);
    chart.root().fixedClock = seed / values().length % 3 == 1;
    return chart;
  }

  private RandomChart withOrdinaryClock(long seed) {
    return switch (this) {
      case WHOLE -> ChartGenerator.generate(seed);
      case WITH_INTERNAL_EVENTS ->
          ChartGenerator.generate(
              seed, List.of(Events.ENUM_WITH_INTERNAL, Events.SEALED_WITH_INTERNAL));
      case WITH_DATA -> DataGenerator.valid(seed);
      case WITH_DATA_WITHOUT_QUEUE_OR_TIME ->
          DataGenerator.valid(WITHOUT_QUEUE_OR_TIME.generate(seed));
      case WITH_ERRORS ->
          new Dice(seed).percent(30)
              ? DataGenerator.withErrors(seed)
              : ChartGenerator.withErrors(seed);
      case WITH_ERRORS_AND_FEW_WAYS_OUT -> thinned(ChartGenerator.withErrors(seed));
      default -> simplified(seed);
    };
  }

  /** Leaves many states that only a failure leads to, or out of. */
  private static RandomChart thinned(RandomChart chart) {
    Dice dice = new Dice(chart.seed());
    for (Node state : chart.root().subtree()) {
      state.edges.removeIf(
          edge ->
              edge.trigger != Trigger.ERROR
                  && edge.twin == null
                  && dice.percent(state.isLeaf() ? 40 : 85));
      state.hooks.keySet().removeIf(hook -> dice.percent(80));
    }
    return new RandomChart(chart.seed(), chart.root(), chart.events(), false, false);
  }

  private RandomChart simplified(long seed) {
    RandomChart chart = ChartGenerator.generate(seed, List.of(Events.ENUM, Events.SEALED));
    chart.root().subtree().forEach(state -> simplify(state, chart.events()));
    return new RandomChart(seed, chart.root(), chart.events(), false, false);
  }

  private void simplify(Node state, Events events) {
    Set<Trigger> dropped =
        switch (this) {
          case WITHOUT_QUEUE_OR_TIME -> Set.of(Trigger.AFTER, Trigger.DONE, Trigger.POLLED);
          case DRIVEN_BY_TIME_ALONE -> Set.of(Trigger.EVENT, Trigger.POLLED);
          default -> Set.of(Trigger.AFTER);
        };
    state.deferred.clear();
    state.edges.removeIf(edge -> dropped.contains(edge.trigger));
    if (this == WITH_FEW_WAYS_OUT) {
      // Most random charts cannot get stuck, because some outer state always leads on.
      state.edges.removeIf(
          edge -> state.isLeaf() ? edge.targets.isEmpty() : edge.trigger != Trigger.DONE);
      if (state.isLeaf() && state.kind != Kind.TERMINAL && state.edges.isEmpty()) {
        // Otherwise it would be a dead end, which has a message of its own.
        Edge loop = new Edge(state, Trigger.EVENT);
        loop.events = List.of(events.singles().get(0));
        loop.targets = List.of(state);
        state.rejected.clear();
        state.edges.add(loop);
      }
    }
    if (this != WITHOUT_QUEUE_OR_TIME) {
      state.hooks.clear();
      state.edges.removeIf(edge -> edge.guard != null);
      for (Edge edge : state.edges) {
        edge.actions.clear();
        edge.onMethod = false;
        edge.delay = null;
      }
    }
  }
}
