package dev.detent.tests.random;

import dev.detent.runtime.Chart.Trigger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whose code the interpreter is running, which decides what follows if it throws. */
final class Blame {
  /** The {@code @When}s that have failed since the last call or timer. */
  final Set<Edge> waiting = new HashSet<>();

  /** While an exception is being offered: that exception, and the timer whose step threw it. */
  World.Failure offered;

  Edge failedTimer;

  /** An exception that was offered in vain. The listener has heard of it already. */
  World.Failure declined;

  private Node state;
  private Edge edge;
  private boolean inGuard;

  void beginCall() {
    waiting.clear();
    nobody();
  }

  void nobody() {
    state(null);
  }

  void state(Node blamed) {
    state = blamed;
    edge = null;
    inGuard = false;
  }

  void edge(Edge blamed) {
    state(blamed.source);
    edge = blamed.declared;
  }

  void guard(Call guard, Set<Node> active) {
    active.stream()
        .flatMap(node -> node.edges.stream())
        .filter(it -> guard.equals(it.guard))
        .forEach(this::edge);
    inGuard = true;
  }

  /** Blames the route that exits or enters a state. The start has none. */
  void routeThrough(Node moved, List<Route> routes) {
    nobody();
    for (Route route : routes) {
      if (route.exits().stream().anyMatch(exit -> isInSamePart(exit, moved, route.container()))) {
        if (route.edge() != null) {
          edge(route.edge());
        } else {
          state(route.exits().stream().filter(Node::isLeaf).sorted().findFirst().orElseThrow());
        }
      }
    }
  }

  /** A route changes all below its container, or only some regions if that is parallel. */
  private static boolean isInSamePart(Node one, Node other, Node container) {
    return other.isBelow(container)
        && (!container.isParallel()
            || container.children.stream().anyMatch(it -> one.isWithin(it) && other.isWithin(it)));
  }

  /** The state to offer an exception from; null if it is not offered. */
  Node accuse(World.Failure failure) {
    Node from = failure.isOffered && offered == null ? state : null;
    if (from != null && edge != null && edge.trigger == Trigger.WHEN) {
      waiting.add(edge);
      if (inGuard && edge.twin != null) {
        waiting.add(edge.twin);
      }
    }
    failedTimer = from != null && edge != null && edge.trigger == Trigger.AFTER ? edge : null;
    nobody();
    return from;
  }

  void endOffer() {
    offered = null;
    failedTimer = null;
    nobody();
  }
}
