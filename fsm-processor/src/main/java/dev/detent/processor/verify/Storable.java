package dev.detent.processor.verify;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * The situations in which a machine can be stored, as far as some states are concerned. It errs
 * towards listing too many. A stack is cut to its newest entries, which misses none: each was the
 * newest once.
 */
public final class Storable {
  private static final int STEPS = 100_000;

  private final Model model;
  private final Graphs graphs;
  private final Graph graph;
  private final Map<Resting, Situation> situations = new LinkedHashMap<>();

  private Storable(ResolvedChart chart, BitSet about) {
    model = new Model(chart);
    graphs = new Graphs(model);
    Slice slice = Slice.around(model, about);
    Graph timed = explore(slice, Detail.Time.KNOWN_DISTANCES);
    graph = timed.isComplete() ? timed : explore(slice, Detail.Time.WITHIN_STATES);
    BitSet stored = graph.where(it -> it.isResting() || it.isFinished());
    for (int node : graph.nearestFirst(stored, edge -> true)) {
      situations.putIfAbsent(resting(graph.node(node)), graph.node(node));
    }
  }

  public static Storable of(ResolvedChart chart) {
    BitSet all = new BitSet();
    all.set(0, chart.tree().size());
    return of(chart, all);
  }

  /** The regions that hold none of these states are shown at their default entry. */
  public static Storable of(ResolvedChart chart, BitSet about) {
    return new Storable(chart, about);
  }

  private Graph explore(Slice slice, Detail.Time time) {
    Budget budget = new Budget(STEPS + graphs.usualSteps());
    return Graph.explore(
        model,
        slice,
        new Detail(time, Detail.SHALLOW, true),
        List.of(Situation.NOT_STARTED),
        budget);
  }

  /** The nearest to the start first. */
  public List<Resting> situations() {
    return List.copyOf(situations.keySet());
  }

  /** False if there were too many to list. */
  public boolean complete() {
    return graph.isComplete();
  }

  /** The states whose part in each situation is real. */
  public BitSet kept() {
    return Bits.minus(graph.slice().visible(), graph.slice().hidden());
  }

  /** The known event classes that a stored machine may hold deferred. */
  public Set<EventKind> deferrable() {
    EventIndex events = model.events();
    Selector selector = new Selector(model, graph.slice());
    Set<EventKind> kinds = new LinkedHashSet<>();
    for (int known : Bits.members(events.deferrable())) {
      Event event = Event.of(known);
      boolean fired = events.external().get(known);
      Predicate<Situation> keeps =
          at ->
              at.agenda().deferred().get(known)
                  || (fired
                      && selector.select(at, event).stream()
                          .anyMatch(Selector.Selection::isDeferred));
      if (!events.to(event).deferring().stream().allMatch(graph.slice()::follows)
          || !graph.where(at -> at.isResting() && keeps.test(at)).isEmpty()) {
        kinds.add(events.kind(known));
      }
    }
    return kinds;
  }

  /** A shortest way to one of the situations, in words; empty if none is found. */
  public String wayTo(Resting resting) {
    Situation target = situations.get(resting);
    if (target == null) {
      return "";
    }
    BitSet visible = graph.slice().visible();
    Goal goal =
        new Goal(
            at ->
                at.isFinished() == target.isFinished()
                    && Bits.both(at.active(), visible).equals(target.active()),
            trail -> {
              Situation end = graph.project(trail.end());
              return (end.isResting() || end.isFinished())
                  && end.remembered().history().equals(target.remembered().history())
                  && end.remembered().stack().equals(target.remembered().stack())
                  && end.timers().running().equals(target.timers().running());
            });
    Detail detail = new Detail(Detail.Time.EXACT, Detail.SHALLOW, true);
    return WayFinder.findReal(graphs, graph.slice(), goal, edge -> true, detail, new Budget(STEPS))
        .map(found -> new WayText(model.chart()).whole(found.way()))
        .orElse("");
  }

  private Resting resting(Situation situation) {
    Tree tree = model.tree();
    BitSet active = Bits.copy(situation.active());
    Set<Integer> spent = new TreeSet<>();
    for (int state : Bits.members(situation.active())) {
      if (!graph.slice().follows(state)) {
        active.or(model.defaultEntry(state));
      } else if (!situation.isFinished()) {
        spent.addAll(Bits.list(Bits.minus(model.timersOf(state), situation.timers().running())));
      }
    }
    Map<Integer, List<Integer>> history = new TreeMap<>();
    situation
        .remembered()
        .history()
        .forEach(
            (node, states) ->
                history.put(node, tree.kind(node) == Kind.DEEP_HISTORY ? leaves(states) : states));
    List<StackEntry> stack =
        situation.isFinished()
            ? List.of()
            : situation.remembered().stack().stream()
                .map(it -> new StackEntry(it.owner(), leaves(it.leaves())))
                .toList();
    return new Resting(active, history, stack, spent, situation.isFinished());
  }

  private List<Integer> leaves(List<Integer> standIns) {
    BitSet states = Bits.of(standIns);
    standIns.forEach(state -> states.or(model.defaultEntry(state)));
    return Bits.list(Bits.both(states, model.leaves()));
  }
}
