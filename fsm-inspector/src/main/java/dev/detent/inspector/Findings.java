package dev.detent.inspector;

import dev.detent.runtime.Chart.Transition;
import java.util.HashMap;
import java.util.Map;

/** What a search saw on the way, kept to explain the goals that it missed. */
final class Findings {
  /** A miss, and the path on which it happened. */
  record Sighting(Miss miss, MovePath<?> path) {}

  final Map<Object, ? extends MovePath<?>> paths;
  final Map<Transition, Sighting> nearestMisses = new HashMap<>();
  final Map<Object, Search.Failure> failures = new HashMap<>();

  Findings(Map<Object, ? extends MovePath<?>> paths) {
    this.paths = paths;
  }

  void note(Miss miss, MovePath<?> path) {
    Sighting known = nearestMisses.get(miss.transition());
    if (known == null || miss.reason().compareTo(known.miss().reason()) > 0) {
      nearestMisses.put(miss.transition(), new Sighting(miss, path));
    }
  }

  /** Notes that a move threw while it was entering this state or taking this transition. */
  void noteFailure(Object goal, Search.Failure failure) {
    failures.putIfAbsent(goal, failure);
  }

  boolean isReached(Object goal) {
    return paths.containsKey(goal);
  }
}
