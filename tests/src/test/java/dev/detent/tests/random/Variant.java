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
  WITH_DATA_WITHOUT_QUEUE_OR_TIME;

  static Variant of(long seed) {
    return values()[Math.floorMod(seed, values().length)];
  }

  boolean isExact() {
    return this != WHOLE && this != WITH_INTERNAL_EVENTS && this != WITH_DATA;
  }

  /** A third of the charts have a fixed clock, which changes the ticks that fire a due timer. */
  RandomChart generate(long seed) {
    RandomChart chart = withOrdinaryClock(seed);
    chart.root().fixedClock = seed / values().length % 3 == 1;
    return chart;
  }

  private RandomChart withOrdinaryClock(long seed) {
    if (this == WITH_INTERNAL_EVENTS) {
      return ChartGenerator.generate(
          seed, List.of(Events.ENUM_WITH_INTERNAL, Events.SEALED_WITH_INTERNAL));
    } else if (this == WHOLE) {
      return ChartGenerator.generate(seed);
    } else if (this == WITH_DATA) {
      return DataGenerator.valid(seed);
    } else if (this == WITH_DATA_WITHOUT_QUEUE_OR_TIME) {
      return DataGenerator.valid(WITHOUT_QUEUE_OR_TIME.generate(seed));
    }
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
