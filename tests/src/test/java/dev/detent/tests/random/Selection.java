package dev.detent.tests.random;

import dev.detent.runtime.Chart.Trigger;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal.Condition;
import dev.detent.tests.random.WhyNot.Obstacle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One choice of transitions by the interpreter. */
final class Selection {
  private final Memory memory;
  private final Trigger trigger;
  private final Object event;
  private final Predicate<Call> guards;

  /** By source and guard: two copies of a subchart each ask a guard that they share. */
  private final Map<List<?>, Boolean> answers = new HashMap<>();

  private final Set<Route> chosen = new LinkedHashSet<>();

  /** The {@code @When}s that are not enabled because they have failed. */
  Set<Edge> waiting = Set.of();

  private final Set<Obstacle> obstacles = new LinkedHashSet<>();
  private boolean deferred;
  private boolean refused;

  Selection(Memory memory, Trigger trigger, Object event, Predicate<Call> guards) {
    this.memory = memory;
    this.trigger = trigger;
    this.event = event;
    this.guards = guards;
  }

  Selection fromLeaves() {
    memory.leaves.forEach(this::searchFrom);
    return this;
  }

  /** Offers an exception outwards from a state. No {@code @Defer} or {@code @Reject} stops it. */
  Selection outwardsFrom(Node first) {
    for (Node state : first.outwards()) {
      for (Edge edge : candidates(state)) {
        if (tryEdge(edge)) {
          return this;
        }
      }
    }
    return this;
  }

  private List<Edge> candidates(Node state) {
    return state.edges.stream()
        .filter(edge -> edge.answers(trigger, event))
        .sorted(Edge.priority(event))
        .toList();
  }

  /** Searches no further than the first enabled transition. */
  boolean findsAny() {
    for (Node leaf : memory.leaves) {
      searchFrom(leaf);
      if (!chosen.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private void searchFrom(Node leaf) {
    for (Node state : leaf.outwards()) {
      if (decidesIn(state)) {
        return;
      }
    }
  }

  /** Whether the search outwards ends at this state. */
  boolean decidesIn(Node state) {
    List<Edge> candidates = candidates(state);
    for (Edge edge : candidates) {
      if (tryEdge(edge)) {
        return true;
      }
    }
    boolean defers = state.deferred.stream().anyMatch(type -> type.matches(event));
    boolean rejects = state.rejected.stream().anyMatch(type -> type.matches(event));
    // The order within a pair decides nothing, but a refusal lists "x" before "!x".
    for (Edge edge : candidates) {
      if (edge.negated && candidates.contains(edge.twin)) {
        obstacles.add(failureOf(edge.twin));
      }
      obstacles.add(failureOf(edge));
    }
    if (rejects && !defers) {
      obstacles.add(new WhyNot.Rejection(state));
    }
    deferred |= defers;
    refused |= rejects || !candidates.isEmpty();
    return defers || rejects;
  }

  boolean tryEdge(Edge edge) {
    Route route = Route.of(edge, memory);
    boolean enabled =
        route != null
            && !waiting.contains(edge)
            && memory.active.containsAll(edge.in)
            && (edge.guard == null
                || answers.computeIfAbsent(
                        List.of(edge.source, edge.guard), unused -> guards.test(edge.guard))
                    != edge.negated);
    if (enabled) {
      chosen.add(route);
    }
    return enabled;
  }

  private Obstacle failureOf(Edge edge) {
    List<Node> inactive = edge.in.stream().filter(it -> !memory.active.contains(it)).toList();
    Condition failed =
        !inactive.isEmpty()
            ? Condition.IN
            : edge.pop && memory.frameFor(edge.source) == null ? Condition.POP : Condition.GUARD;
    return new WhyNot.NotEnabled(edge, failed, inactive);
  }

  /** What the search has met, in order, and each once. */
  Set<Obstacle> obstacles() {
    return obstacles;
  }

  Outcome outcome() {
    if (!chosen.isEmpty()) {
      return Outcome.HANDLED;
    }
    return deferred ? Outcome.DEFERRED : refused ? Outcome.REFUSED : Outcome.UNHANDLED;
  }

  /** Of two routes that exit the same state the earlier wins, unless the later starts inside it. */
  List<Route> routes() {
    List<Route> kept = new ArrayList<>();
    for (Route route : chosen) {
      List<Route> rivals = kept.stream().filter(route::conflictsWith).toList();
      if (rivals.stream().allMatch(rival -> route.edge().source.isBelow(rival.edge().source))) {
        kept.removeAll(rivals);
        kept.add(route);
      }
    }
    return kept;
  }
}
