package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * The running timers, by the index of their transition.
 *
 * @param zone the deadlines that are followed. A running timer that is not in it may fire at any
 *     time.
 */
record Timers(BitSet running, Zone zone) {
  static final Timers NONE = new Timers(Bits.NONE, Zone.EMPTY);

  Timers with(Zone other) {
    return new Timers(running, other);
  }

  Timers start(Transition transition, Detail.Time time) {
    Transition.Timer timer = Objects.requireNonNull(transition.timer());
    int index = transition.index();
    return new Timers(
        Bits.with(running, index), time.follows(timer) ? zone.start(index, timer.nanos()) : zone);
  }

  Timers cancel(BitSet timers) {
    return running.intersects(timers)
        ? new Timers(Bits.minus(running, timers), zone.retain(timer -> !timers.get(timer)))
        : this;
  }

  /** Forgets what a search of this precision does not follow. */
  Timers coarsen(Detail.Time time, ResolvedChart chart) {
    if (time == Detail.Time.EXACT || zone.size() == 0) {
      return this;
    }
    List<Transition> all = chart.transitions();
    return with(
        zone.keepingDistances(
            (a, b) ->
                time == Detail.Time.KNOWN_DISTANCES || all.get(a).source() == all.get(b).source()));
  }
}
