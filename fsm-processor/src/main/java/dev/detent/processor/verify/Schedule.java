package dev.detent.processor.verify;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a path into a way, by finding the earliest times at which its edges can be taken. */
final class Schedule {
  private static final long MILLISECOND = 1_000_000;

  private final Model model;
  private final List<Edge> path;
  private final List<Gap> gaps = new ArrayList<>();

  /** Edge {@code later} comes at least so long after edge {@code earlier}, or if strict, longer. */
  private record Gap(int earlier, int later, long nanos, boolean strict) {}

  private Schedule(Model model, List<Edge> path) {
    this.model = model;
    this.path = path;
  }

  static Way of(Model model, List<Edge> path) {
    Schedule schedule = new Schedule(model, path);
    schedule.constrain();
    long[] times = schedule.solve(MILLISECOND);
    return schedule.way(times != null ? times : schedule.solve(1));
  }

  static List<Assumption> computedDelays(Model model, Situation situation) {
    List<Assumption> delays = new ArrayList<>(0);
    for (int timer : Bits.members(situation.timers().running())) {
      Call method = timing(model, timer).delay();
      if (method != null) {
        delays.add(new Assumption.Delay(method));
      }
    }
    return delays;
  }

  private static Transition.Timer timing(Model model, int timer) {
    return Objects.requireNonNull(model.transition(timer).timer());
  }

  private void constrain() {
    // The edge that started each timer with a fixed delay.
    Map<Integer, Integer> started = new TreeMap<>();
    for (int i = 0; i < path.size(); i++) {
      Edge edge = path.get(i);
      int fired =
          edge.stimulus() instanceof Stimulus.Timeout timeout ? timeout.timer().index() : -1;
      if (i > 0) {
        gaps.add(new Gap(i - 1, i, 0, false));
        if (!path.get(i - 1).to().isResting()) {
          gaps.add(new Gap(i, i - 1, 0, false));
        }
        if (edge.cost() > 0 || fired >= 0) {
          noTimerFiresBefore(i, fired, started);
        }
      }
      BitSet running = edge.to().timers().running();
      started.keySet().removeIf(timer -> !running.get(timer));
      for (int timer : Bits.members(running)) {
        boolean isNew =
            i == 0
                || !path.get(i - 1).to().timers().running().get(timer)
                || edge.exits(model.tree(), model.transition(timer).source());
        if (!isNew && timer == fired && model.isHeartbeat(model.transition(timer))) {
          started.remove(timer);
        } else if ((isNew || timer == fired) && Detail.Time.EXACT.follows(timing(model, timer))) {
          started.put(timer, i);
        }
      }
    }
    if (path.get(path.size() - 1).to().isResting()) {
      noTimerFiresBefore(path.size() - 1, -1, started);
    }
  }

  private void noTimerFiresBefore(int edge, int fired, Map<Integer, Integer> started) {
    boolean isFixed = started.containsKey(fired);
    started.forEach(
        (timer, start) -> {
          long delay = timing(model, timer).nanos();
          // A call can come while a zero delay is due, but not while any other is.
          gaps.add(new Gap(edge, start, -delay, isFixed ? timer < fired : delay > 0));
          if (timer == fired) {
            gaps.add(new Gap(start, edge, delay, false));
          }
        });
  }

  /** Bellman and Ford's algorithm. Null if the gaps contradict each other. */
  private long @Nullable [] solve(long margin) {
    long[] times = new long[path.size()];
    for (int round = 0; round <= path.size(); round++) {
      boolean changed = false;
      for (Gap gap : gaps) {
        long earliest = times[gap.earlier()] + gap.nanos() + (gap.strict() ? margin : 0);
        if (earliest > Long.MAX_VALUE / 2) {
          return null;
        }
        if (earliest > times[gap.later()]) {
          times[gap.later()] = earliest;
          changed = true;
        }
      }
      if (!changed) {
        return times;
      }
    }
    return null;
  }

  private Way way(long @Nullable [] times) {
    List<Stimulus> stimuli = new ArrayList<>();
    List<Assumption> assumed = new ArrayList<>();
    for (int i = 0; i < path.size(); i++) {
      Edge edge = path.get(i);
      Stimulus stimulus = edge.stimulus();
      Situation from = i == 0 ? Situation.NOT_STARTED : path.get(i - 1).to();
      boolean isTimed =
          times != null
              && stimulus instanceof Stimulus.Timeout timeout
              && Objects.requireNonNull(timeout.timer().timer()).delay() == null;
      if (times != null && from.isResting() && (isTimed || times[i] > times[i - 1])) {
        addWait(times[i] - times[i - 1], stimuli);
        assumed.addAll(computedDelays(model, from));
      }
      boolean unannounced =
          edge.assumed().contains(Assumption.Doubt.UNDECLARED_EVENT)
              || edge.assumed().contains(Assumption.Doubt.DEFERRED_EVENT);
      if (!isTimed
          && !(stimulus instanceof Stimulus.Own || stimulus instanceof Stimulus.Completed)
          && (unannounced || !(stimulus instanceof Stimulus.Queued))) {
        stimuli.add(stimulus);
      }
      assumed.addAll(edge.assumed());
    }
    if (times == null) {
      assumed.add(Assumption.Doubt.TIMING);
    }
    return new Way(stimuli, assumed);
  }

  private static void addWait(long nanos, List<Stimulus> stimuli) {
    int last = stimuli.size() - 1;
    if (last >= 0
        && stimuli.get(last) instanceof Stimulus.Wait wait
        && wait.nanos() < Long.MAX_VALUE - nanos) {
      stimuli.set(last, new Stimulus.Wait(wait.nanos() + nanos));
    } else {
      stimuli.add(new Stimulus.Wait(nanos));
    }
  }
}
