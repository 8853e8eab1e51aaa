package dev.detent.tests.random;

import dev.detent.runtime.Chart.Hook;
import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.StateKey;
import dev.detent.tests.random.Events.Selector;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The root, a state or a history of a random chart. Nodes compare in chart order. */
final class Node implements StateKey, Comparable<Node> {
  final int id;
  final Node parent;
  final Kind kind;
  final List<Node> children = new ArrayList<>();
  final List<Node> histories = new ArrayList<>();
  final List<Edge> edges = new ArrayList<>();
  final List<Selector> deferred = new ArrayList<>();
  final List<Selector> rejected = new ArrayList<>();
  final Map<Hook, Call> hooks = new EnumMap<>(Hook.class);

  /** The declared {@code initial}, or a history's {@code fallback}. */
  List<Node> initial = List.of();

  int position;

  /** Whether it is a record with one number, which a method has to return. */
  boolean data;

  boolean timed;

  /** On the root: whether walks restart the machine, and ask for the times of its states. */
  boolean isGame;

  /** On the root. */
  boolean fixedClock;

  private final String name;
  private final List<Node> outwards;
  private List<Node> subtree;

  Node(int id, Node parent, Kind kind) {
    this.id = id;
    this.parent = parent;
    this.kind = kind;
    this.name = parent == null ? "ROOT" : (isHistory() ? "H" : "S") + id;
    this.outwards = Stream.iterate(this, node -> node != null, node -> node.parent).toList();
  }

  boolean isRoot() {
    return parent == null;
  }

  boolean isLeaf() {
    return kind == Kind.LEAF || kind == Kind.TERMINAL;
  }

  boolean isParallel() {
    return kind == Kind.PARALLEL;
  }

  boolean isHistory() {
    return kind == Kind.SHALLOW_HISTORY || kind == Kind.DEEP_HISTORY;
  }

  boolean isBelow(Node other) {
    return parent != null && parent.isWithin(other);
  }

  boolean isWithin(Node other) {
    return this == other || isBelow(other);
  }

  /** The nearest data state at or above this one, whose number its methods report; or null. */
  Node nearestData() {
    return outwards.stream().filter(node -> node.data).findFirst().orElse(null);
  }

  /** This node, then its ancestors up to the root. */
  List<Node> outwards() {
    return outwards;
  }

  /** This state and all states below it, in chart order. Ask only once the tree has grown. */
  List<Node> subtree() {
    if (subtree == null) {
      subtree =
          Stream.concat(Stream.of(this), children.stream().flatMap(c -> c.subtree().stream()))
              .toList();
    }
    return subtree;
  }

  List<Node> descendants() {
    return subtree().subList(1, subtree().size());
  }

  /** Whether the two lie in different regions of one parallel state. */
  boolean isOrthogonalTo(Node other) {
    Node common = outwards().stream().filter(other::isWithin).findFirst().orElseThrow();
    return common.isParallel() && common != this && common != other;
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Class<?> type() {
    return Node.class;
  }

  @Override
  public int compareTo(Node other) {
    return Integer.compare(position, other.position);
  }

  @Override
  public String toString() {
    return name();
  }
}
