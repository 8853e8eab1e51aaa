package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.verify.Assumption.Doubt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the cycles in which a machine never returns to its caller, whatever its guards answer. */
public final class Loops {
  private final Verifier verifier;
  private final Budget budget;
  private final List<Loop> found = new ArrayList<>();
  private final BitSet reported = new BitSet();

  /** The transitions of a cycle in their order, and a shortest way into it. */
  public record Loop(List<Transition> transitions, Way way) {}

  private Loops(Verifier verifier) {
    this.verifier = verifier;
    budget = verifier.newBudget();
  }

  public static List<Loop> find(Verifier verifier) {
    Loops loops = new Loops(verifier);
    if (verifier.model().chart().transitions().stream().anyMatch(Loops::needsNoCaller)) {
      verifier.views().forEach(loops::searchIn);
    }
    return loops.found;
  }

  private static boolean needsNoCaller(Transition transition) {
    Transition.Timer timer = transition.timer();
    return timer != null
        ? timer.delay() == null && timer.nanos() == 0
        : transition.trigger() == Trigger.WHEN || transition.trigger() == Trigger.DONE;
  }

  /** The situations from which the machine never comes to rest by itself. */
  static BitSet restless(Graph graph) {
    return graph.allBut(graph.reaching(ends(graph), Loops::isOwnDoing));
  }

  private static BitSet ends(Graph graph) {
    return graph.where(situation -> situation.isResting() || situation.isFinished());
  }

  private static boolean isOwnDoing(Edge edge) {
    return edge.assumesOnly(
        it ->
            it != Doubt.UNDECLARED_EVENT
                && it != Doubt.DEFERRED_EVENT
                && it != Doubt.SWITCH_TO
                && !(it instanceof Assumption.Throws)
                && (it.isAchievable() || !(it instanceof Assumption.Hidden)));
  }

  /** In a switchable machine, a loop counts even if only {@code switchTo} leads to it. */
  static boolean isRealOrSwitch(Assumption assumption) {
    return assumption.isAchievable() || assumption == Doubt.SWITCH_TO;
  }

  private void searchIn(Graph view) {
    BitSet restless = restless(view);
    BitSet visited = new BitSet();
    for (int start : view.nearestFirst(restless, edge -> edge.assumesOnly(Loops::isRealOrSwitch))) {
      List<Graph.Arc> walk = new ArrayList<>();
      int node = start;
      while (node >= 0 && !visited.get(node)) {
        visited.set(node);
        Optional<Graph.Arc> next =
            view.arcs(node).stream().filter(it -> it.edge().isAchievable()).findFirst();
        next.ifPresent(walk::add);
        node = next.map(Graph.Arc::to).orElse(-1);
      }
      for (int i = 0; i < walk.size(); i++) {
        if (walk.get(i).from() == node) {
          consider(view, restless, walk.subList(i, walk.size()));
        }
      }
    }
  }

  private void consider(Graph view, BitSet restless, List<Graph.Arc> cycle) {
    Map<Integer, Transition> transitions = new LinkedHashMap<>();
    for (Graph.Arc arc : cycle) {
      if (arc.edge().stimulus() instanceof Stimulus.Timeout timeout) {
        transitions.put(timeout.timer().index(), timeout.timer());
      }
      arc.edge()
          .transitions()
          .forEach(transition -> transitions.put(transition.index(), transition));
    }
    BitSet indexes = Bits.of(transitions.keySet());
    if (indexes.isEmpty() || indexes.intersects(reported) || mayRaiseItsWayOut(view, cycle)) {
      return;
    }
    reported.or(indexes);
    Set<BitSet> configurations = new HashSet<>();
    cycle.forEach(arc -> configurations.add(arc.edge().to().active()));
    Goal goal =
        new Goal(
            it ->
                !it.isResting()
                    && configurations.contains(Bits.both(it.active(), view.slice().visible())),
            trail -> view.isAmong(trail.end(), restless, Loops::restless, budget));
    Detail detail = Detail.exact(verifier.model(), Detail.DEEP);
    WayFinder.find(
            verifier.graphs(),
            view.slice(),
            goal,
            it -> it.assumesOnly(Loops::isRealOrSwitch),
            detail,
            budget)
        .found()
        .filter(it -> it.way().assumed().stream().allMatch(Loops::isRealOrSwitch))
        .ifPresent(it -> found.add(new Loop(List.copyOf(transitions.values()), it.way())));
  }

  private static boolean mayRaiseItsWayOut(Graph view, List<Graph.Arc> cycle) {
    return cycle.stream().anyMatch(arc -> arc.edge().mayRaiseAnything())
        && view.reaching(ends(view), edge -> true).get(cycle.get(0).from());
  }
}
