package dev.detent.processor.explore;

import dev.detent.processor.explore.Chooser.Option;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Transition.Timer;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Visits configurations in order of how few events, ticks and waits lead to them. A search of what
 * is <em>certain</em> follows only moves that a caller can force; one of what is <em>possible</em>
 * misses none.
 */
public final class Explorer {
  /** The time left of a timer whose delay a method computes. */
  static final long UNKNOWN_TIME = -1;

  /** A deeper stack or a longer queue is not followed. */
  private static final int DEEPEST = 8;

  private static final int LONGEST = 64;

  private final ResolvedChart chart;
  private final Tree tree;
  private final Chooser chooser;
  private final boolean certain;

  /** Whether user code could queue events in front of a completion. */
  private final boolean raises;

  private final Deque<Visit> work = new ArrayDeque<>();
  private final Set<Configuration> seen = new HashSet<>();
  private int steps;
  private boolean skipped;

  private Explorer(ResolvedChart chart, boolean certain) {
    this.chart = chart;
    this.tree = chart.tree();
    this.certain = certain;
    chooser = new Chooser(chart);
    raises = !certain && chart.nodes().stream().flatMap(State::calls).findAny().isPresent();
  }

  public static Explorer certain(ResolvedChart chart) {
    return new Explorer(chart, true);
  }

  public static Explorer possible(ResolvedChart chart) {
    return new Explorer(chart, false);
  }

  /**
   * Visits until the visitor says that it has seen enough, or all is seen. Returns false if it gave
   * up first.
   */
  public boolean search(int mostSteps, Predicate<Visit> enough) {
    work.add(new Visit(Successor.start(chart, certain), null, null, List.of()));
    while (!work.isEmpty()) {
      Visit visit = work.removeFirst();
      Configuration now = visit.configuration();
      if (!seen.add(now)) {
        continue;
      }
      if (enough.test(visit)) {
        return true;
      }
      if (steps > mostSteps || now.stack().size() > DEEPEST || now.completions().size() > LONGEST) {
        skipped = true;
      } else if (!now.finished()) {
        expand(visit);
      }
    }
    return !skipped && !chooser.isTruncated();
  }

  private void expand(Visit visit) {
    Configuration now = visit.configuration();
    if (now.unsettled()) {
      follow(visit, now.settled(), chooser.select(now, Trigger.WHEN, null), null, null);
    } else if (!now.completions().isEmpty()) {
      complete(visit);
      if (raises) {
        fireEvents(visit, "the order of queued events");
        switchStates(visit);
      }
    } else if (now.timers().containsValue(0L)) {
      // All the timers that are due fire before the caller can do anything else.
      fireNextTimer(visit);
    } else {
      fireEvents(visit, null);
      follow(visit, now, chooser.select(now, Trigger.POLLED, null), "update", null);
      switchStates(visit);
      if (certain) {
        fireNextTimer(visit);
      } else {
        activeTransitions(now)
            .filter(transition -> transition.timer() != null)
            .forEach(timer -> fire(visit, now, timer, timer.cause(), "the timing"));
      }
    }
  }

  private void complete(Visit visit) {
    Configuration now = visit.configuration();
    // With raised events the queue has no bound, so its order is dropped and twice stands for any
    // number.
    for (Integer state :
        raises ? now.completions().stream().distinct().toList() : now.completions().subList(0, 1)) {
      List<Integer> rest = new ArrayList<>(now.completions());
      rest.remove(state);
      for (Configuration from :
          raises && rest.contains(state)
              ? List.of(now, now.withCompletions(rest))
              : List.of(now.withCompletions(rest))) {
        follow(
            visit,
            from,
            chooser.among(
                from, now.active().get(state) ? chart.choices(state, Trigger.DONE) : List.of()),
            null,
            null);
      }
    }
  }

  private void fireEvents(Visit visit, @Nullable String doubt) {
    Configuration now = visit.configuration();
    BitSet atoms =
        chart
            .eventClasses()
            .covered(
                activeTransitions(now)
                    .flatMap(transition -> transition.events().stream())
                    .toList());
    atoms.stream()
        .forEach(
            atom -> {
              EventKind event = chart.eventClasses().known().get(atom);
              follow(visit, now, chooser.select(now, Trigger.EVENT, event), event.name(), doubt);
            });
  }

  private void switchStates(Visit visit) {
    Configuration now = visit.configuration();
    for (int state = Tree.ROOT + 1;
        !certain && chart.signature().switchable() && state < tree.size();
        state++) {
      if (!now.active().get(state)) {
        int floor =
            tree.outwards(state).stream().filter(now.active()::get).findFirst().orElseThrow();
        Option option =
            Option.NOTHING.with(
                List.of(new Pick(null, Domain.below(tree, floor), List.of(state), null)));
        follow(
            visit,
            now,
            List.of(option),
            "switchTo(" + chart.nameOf(state) + ")",
            "the use of switchTo");
      }
    }
  }

  private void fireNextTimer(Visit visit) {
    Map<Integer, Long> timers = visit.configuration().timers();
    if (timers.isEmpty() || timers.containsValue(UNKNOWN_TIME)) {
      return;
    }
    long wait = Collections.min(timers.values());
    Map<Integer, Long> left = new HashMap<>();
    timers.forEach((timer, time) -> left.put(timer, time - wait));
    Transition due =
        chart
            .transitions()
            .get(
                left.keySet().stream()
                    .filter(timer -> Objects.equals(left.get(timer), 0L))
                    .min(Integer::compare)
                    .orElseThrow());
    Timer timer = Objects.requireNonNull(due.timer());
    left.compute(due.index(), (unused, time) -> timer.repeat() ? timer.nanos() : null);
    fire(
        visit,
        visit.configuration().withTimers(Map.copyOf(left)),
        due,
        wait == 0 ? null : "wait " + Timer.format(wait),
        null);
  }

  private void fire(
      Visit visit,
      Configuration from,
      Transition timer,
      @Nullable String stimulus,
      @Nullable String doubt) {
    follow(
        visit,
        from,
        chooser.among(from, List.of(new Choice(null, timer, null, false))),
        stimulus,
        doubt);
  }

  private Stream<Transition> activeTransitions(Configuration now) {
    return now.active().stream()
        .mapToObj(chart::node)
        .flatMap(state -> state.transitions().stream());
  }

  private void follow(
      Visit visit,
      Configuration from,
      List<Option> options,
      @Nullable String stimulus,
      @Nullable String doubt) {
    for (Option option : options) {
      steps++;
      // An event that waits is no different from one that arrives later.
      if ((certain && !option.assumed().isEmpty())
          || (option.deferred() && option.picks().isEmpty())) {
        continue;
      }
      Configuration next =
          option.picks().isEmpty()
              ? from
              : new Successor(chart, from, certain).take(option.picks());
      if (raises && next.completions().size() > 1) {
        next = next.withCompletions(atMostTwice(next.completions()));
      }
      if (!seen.contains(next)) {
        Visit reached =
            new Visit(
                next,
                visit,
                stimulus,
                doubt == null ? option.assumed() : option.assuming(doubt).assumed());
        if (stimulus == null) {
          work.addFirst(reached);
        } else {
          work.addLast(reached);
        }
      }
    }
  }

  private static List<Integer> atMostTwice(List<Integer> states) {
    return states.stream()
        .distinct()
        .sorted()
        .flatMap(
            state ->
                Collections.nCopies(Math.min(2, Collections.frequency(states, state)), state)
                    .stream())
        .toList();
  }
}
