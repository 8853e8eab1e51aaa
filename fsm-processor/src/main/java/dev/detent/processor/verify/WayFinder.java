package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest way to a goal, or proves that there is none. It starts on a narrow slice, and
 * shows more regions for as long as the way that it finds relies on hidden ones.
 */
final class WayFinder {
  private static final int SMALL_GRAPH_STEPS = 5_000;
  private static final int LARGE_GRAPH_STEPS = 100_000;
  private static final int SEARCH_STEPS = 40_000;

  /** With more regions than this, a guided search is tried before the whole graph. */
  private static final int FEW_REGIONS = 8;

  /** Up to this many regions of a join are completed in every order. */
  private static final int SMALL_JOIN = 4;

  private final Graphs graphs;
  private final Model model;
  private final Goal goal;
  private final Predicate<Edge> allowed;
  private final Detail detail;
  private final Budget budget;
  private final JoinGuide joins;
  private @Nullable Guide guide;

  /** How a search ends. */
  sealed interface Result {
    default Optional<Found> found() {
      return this instanceof Found found ? Optional.of(found) : Optional.empty();
    }
  }

  /** A path that relies on no region outside its slice. */
  record Found(Slice slice, Trail trail, Way way) implements Result {}

  enum NotFound implements Result {
    IMPOSSIBLE,
    GAVE_UP
  }

  private WayFinder(
      Graphs graphs, Goal goal, Predicate<Edge> allowed, Detail detail, Budget budget) {
    this.graphs = graphs;
    this.model = graphs.model();
    this.goal = goal;
    this.allowed = allowed;
    this.detail = detail;
    this.budget = budget;
    joins = new JoinGuide(model);
  }

  /** Takes only the allowed edges. The goal must be about states that the slice follows. */
  static Result find(
      Graphs graphs,
      Slice slice,
      Goal goal,
      Predicate<Edge> allowed,
      Detail detail,
      Budget budget) {
    return new WayFinder(graphs, goal, allowed, detail, budget).find(slice);
  }

  /** A way that a caller can really take, given suitable guards, delays and raised events. */
  static Optional<Found> findReal(
      Graphs graphs, Slice slice, Goal goal, Predicate<Edge> allowed, Budget budget) {
    return findReal(
        graphs, slice, goal, allowed, Detail.exact(graphs.model(), Detail.DEEP), budget);
  }

  static Optional<Found> findReal(
      Graphs graphs,
      Slice slice,
      Goal goal,
      Predicate<Edge> allowed,
      Detail detail,
      Budget budget) {
    return find(graphs, slice, goal, allowed.and(Edge::isAchievable), detail, budget)
        .found()
        .filter(found -> found.way().isAchievable());
  }

  private Result find(Slice first) {
    Slice slice = first;
    while (true) {
      Result result = findIn(slice);
      if (!(result instanceof Found found)) {
        return result;
      }
      List<Edge> path = found.trail().edges();
      BitSet needed = Refinement.regionsToShow(model, slice, path);
      if (needed.isEmpty()) {
        return found;
      }
      BitSet joined = new BitSet();
      path.forEach(edge -> joined.or(edge.relyingOn(Assumption.Role.JOIN)));
      if (joined.cardinality() > SMALL_JOIN) {
        joined.stream().forEach(joins::add);
      }
      slice = slice.showing(needed);
    }
  }

  private Result findIn(Slice slice) {
    boolean isSmall = guide == null || slice.shown().cardinality() <= FEW_REGIONS;
    Graph graph = isSmall ? graphs.of(slice, budget, SMALL_GRAPH_STEPS) : null;
    if (graph != null && isRuledOutBy(graph)) {
      return NotFound.IMPOSSIBLE;
    }
    Result result = search(slice, detail.time());
    if (result != NotFound.GAVE_UP) {
      return result;
    }
    graph = graphs.of(slice, budget, LARGE_GRAPH_STEPS);
    if (graph == null) {
      return NotFound.GAVE_UP;
    }
    // With less known of time the search is smaller, and its way may still have a schedule.
    return isRuledOutBy(graph) ? NotFound.IMPOSSIBLE : search(slice, graph.detail().time());
  }

  private boolean isRuledOutBy(Graph graph) {
    guide = new Guide(graph, goal);
    return guide.isImpossible();
  }

  /** A path that waits for its turn, with the estimate for the whole way through it. */
  private record Candidate(Trail trail, int estimate, int serial) implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      if (estimate != other.estimate) {
        return Integer.compare(estimate, other.estimate);
      }
      if (trail.doubts() != other.trail.doubts()) {
        return Integer.compare(trail.doubts(), other.trail.doubts());
      }
      return trail.cost() != other.trail.cost()
          ? Integer.compare(other.trail.cost(), trail.cost())
          : Integer.compare(serial, other.serial);
    }
  }

  /** The A* algorithm. */
  private Result search(Slice slice, Detail.Time time) {
    Successors successors =
        new Successors(model, slice, new Detail(time, detail.stackDepth(), detail.everyHistory()));
    Budget share = budget.share(Math.min(SEARCH_STEPS, budget.left() / 2));
    Queue<Candidate> waiting = new PriorityQueue<>();
    Map<Situation, Integer> expanded = new HashMap<>();
    int serial = 0;
    Trail trail = null;
    while (true) {
      for (Edge edge : successors.of(trail == null ? Situation.NOT_STARTED : trail.end(), share)) {
        int estimate = guide == null ? 0 : guide.estimate(edge.to());
        if (estimate != Guide.NO_WAY && allowed.test(edge)) {
          Trail longer = Trail.after(trail, edge);
          waiting.add(
              new Candidate(
                  longer, longer.cost() + estimate + joins.estimate(edge.to()), serial++));
        }
      }
      do {
        if (waiting.isEmpty()) {
          return successors.isCutShort() ? NotFound.GAVE_UP : NotFound.IMPOSSIBLE;
        }
        trail = waiting.remove().trail();
        if (goal.mayHold().test(trail.end()) && goal.holds().test(trail)) {
          return new Found(slice, trail, Schedule.of(model, trail.edges()));
        }
      } while (expanded.getOrDefault(trail.end(), Integer.MAX_VALUE) <= trail.cost());
      if (share.isSpent()) {
        return NotFound.GAVE_UP;
      }
      expanded.put(trail.end(), trail.cost());
    }
  }
}
