package dev.detent.inspector;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import dev.detent.runtime.Chart.Trigger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a machine remembers besides its active states, as far as a listener can follow it. It only
 * steers the search: whether a path works is for the real machine to say.
 */
final class HiddenState {
  private record Pushed(State container, List<State> leaves) {}

  private final Chart chart;
  private final Map<State, List<State>> histories = new HashMap<>();
  private final List<Pushed> stack = new ArrayList<>();
  private final List<Object> deferred = new ArrayList<>();

  /** The time left on each running timer, or the time gone if its delay is computed. */
  private final Map<Transition, Duration> timers = new HashMap<>();

  // A custom move may change the context unseen, so paths with different ones are kept apart.
  private final Set<String> performed = new HashSet<>();
  private String lastPerformed = "";

  HiddenState(Chart chart) {
    this.chart = chart;
  }

  /** A value that is equal for two machines that remember the same. */
  List<Object> key() {
    return List.of(
        Map.copyOf(histories),
        List.copyOf(stack),
        deferred.stream().map(e -> e instanceof Enum<?> ? e : e.getClass()).distinct().toList(),
        Map.copyOf(timers),
        Set.copyOf(performed),
        lastPerformed);
  }

  void update(ObservedStep step) {
    Object event = step.event();
    if (event != null) {
      release(event);
    }
    for (Transition transition : step.transitions()) {
      updateStack(transition, step.exited());
      if (transition.delayMethod().isPresent()) {
        Charts.branches(transition).forEach(timers::remove);
      }
    }
    for (State state : step.exited()) {
      state.histories().forEach(each -> histories.put(each, recordedBy(each, step.exited())));
      state.transitions().forEach(timers::remove);
      stack.removeIf(pushed -> pushed.container().equals(state));
    }
    if (step.isStart()) {
      // One of the user's moves may have restarted the machine.
      histories.clear();
      stack.clear();
      startTimers(chart.root());
    }
    step.entered().forEach(this::startTimers);
  }

  /** Notes that a timer's step has failed. One with a fixed delay was dealt with as time passed. */
  void spend(Transition failed) {
    if (failed.delayMethod().isPresent() && !failed.repeats()) {
      Charts.branches(failed).forEach(timers::remove);
    }
  }

  void defer(Object event) {
    deferred.add(event);
  }

  void release(Object event) {
    deferred.remove(event);
  }

  void performed(String move) {
    performed.add(move);
    lastPerformed = move;
  }

  boolean canPop(Transition transition) {
    return newestEntry(transition) >= 0;
  }

  boolean isRunning(Transition timer) {
    return timers.containsKey(timer);
  }

  /** The time left on each fixed timer. */
  NavigableSet<Duration> timeouts() {
    NavigableSet<Duration> timeouts = new TreeSet<>();
    timers.forEach((timer, left) -> timer.delay().ifPresent(fixed -> timeouts.add(left)));
    return timeouts;
  }

  boolean mayBeDue(Transition timer, Duration within) {
    Duration left = timers.get(timer);
    if (left == null || timer.delay().isPresent()) {
      return left != null && left.compareTo(within) <= 0;
    }
    // Its deadline is unknown. But if no fixed timer is due when the machine stops, it may be this.
    return timeouts().floor(within) == null;
  }

  /** PossibleMoves the clock, no further than the next deadline. */
  void pass(Duration time) {
    for (Map.Entry<Transition, Duration> entry : List.copyOf(timers.entrySet())) {
      Transition timer = entry.getKey();
      if (timer.delay().isEmpty()) {
        timers.put(timer, entry.getValue().plus(time));
      } else if (!mayBeDue(timer, time)) {
        timers.put(timer, entry.getValue().minus(time));
      } else if (timer.repeats()) {
        timers.put(timer, timer.delay().get());
      } else {
        timers.remove(timer);
      }
    }
  }

  private void startTimers(State state) {
    for (Transition transition : state.transitions()) {
      if (transition.trigger() == Trigger.AFTER) {
        timers.put(transition, transition.delay().orElse(Duration.ZERO));
      }
    }
  }

  private void updateStack(Transition transition, List<State> exited) {
    if (transition.pops() && canPop(transition)) {
      stack.remove(newestEntry(transition));
    }
    if (transition.pushes()) {
      List<State> selfAndAncestors = Charts.selfAndAncestors(transition.source());
      selfAndAncestors.removeAll(exited);
      stack.add(new Pushed(selfAndAncestors.get(0), Charts.leaves(exited)));
    }
  }

  private int newestEntry(Transition pop) {
    int index = stack.size() - 1;
    while (index >= 0 && !sees(pop, stack.get(index).container())) {
      index--;
    }
    return index;
  }

  /** A {@code Pop} in a copy of a subchart sees nothing above its includer. */
  private static boolean sees(Transition pop, State owner) {
    List<State> path = Charts.selfAndAncestors(pop.source());
    int position = path.indexOf(owner);
    return position >= 0
        && path.stream().limit(position).skip(1).allMatch(it -> it.subchart().isEmpty());
  }

  private static List<State> recordedBy(State history, List<State> exited) {
    State parent = history.parent().orElseThrow();
    boolean deep = history.kind() == Kind.DEEP_HISTORY;
    return exited.stream()
        .filter(state -> deep ? Charts.isWithin(state, parent) : parent.children().contains(state))
        .toList();
  }
}
