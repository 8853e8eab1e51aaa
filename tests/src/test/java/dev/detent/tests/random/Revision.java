package dev.detent.tests.random;

import dev.detent.runtime.Chart.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A random chart as one release has it: persistent, and open to edits. Whatever an edit leaves
 * dangling, such as a transition to a removed state, is dropped when the chart is built.
 */
final class Revision {
  private static final Pattern CLASS_NAME = Pattern.compile("\\b[SH](\\d+)\\b");
  private static final Pattern STATE_ID = Pattern.compile("@State\\(id = (\\d+)");

  /** A state or history that can be edited. */
  static final class Part {
    /** Null if an edit added it. */
    final Node original;

    final List<Integer> formerIds = new ArrayList<>();
    int id;
    String name;
    Kind kind;
    Part parent;
    boolean data;
    boolean timed;

    private Part(Node original, int id, Kind kind, Part parent) {
      this.original = original;
      this.id = id;
      this.kind = kind;
      this.parent = parent;
      name = (isHistory() ? "H" : "S") + id;
    }

    boolean isHistory() {
      return kind == Kind.SHALLOW_HISTORY || kind == Kind.DEEP_HISTORY;
    }

    boolean isLeaf() {
      return kind == Kind.LEAF || kind == Kind.TERMINAL;
    }

    boolean isWithin(Part other) {
      return this == other || (parent != null && parent.isWithin(other));
    }
  }

  /** The root comes first. */
  final List<Part> parts = new ArrayList<>();

  /** Their states are the original nodes. */
  final List<Edge> edges = new ArrayList<>();

  /** The part that transitions to an original node lead to. */
  final Map<Node, Part> heirs = new HashMap<>();

  private final RandomChart original;
  private final Map<Part, Node> built = new HashMap<>();
  private int nextId = 100;

  Revision(long seed) {
    original = generate(seed);
    for (Node state : original.root().subtree()) {
      adopt(state);
      state.histories.forEach(this::adopt);
      edges.addAll(state.edges);
    }
  }

  /** By turns: a plain chart, one with data states, and one with {@code @OnError}. */
  static RandomChart generate(long seed) {
    return switch (Math.floorMod(seed, 3)) {
      case 0 -> DataGenerator.valid(seed);
      case 1 -> ChartGenerator.generate(seed);
      default -> ChartGenerator.withErrors(seed);
    };
  }

  private void adopt(Node node) {
    Part part = new Part(node, node.id, node.kind, heirs.get(node.parent));
    part.data = node.data;
    part.timed = node.id % 4 == 1;
    parts.add(part);
    heirs.put(node, part);
  }

  int freshId() {
    return nextId++;
  }

  Part add(Kind kind, Part parent) {
    Part part = new Part(null, freshId(), kind, parent);
    parts.add(part);
    return part;
  }

  /** The part that answers to a stored id; null for none. */
  Part withId(int id) {
    return parts.stream()
        .filter(part -> part.id == id || part.formerIds.contains(id))
        .findFirst()
        .orElse(null);
  }

  /** The chart as it stands. No method takes a {@code Step}, so none raises an event. */
  RandomChart chart() {
    built.clear();
    Node root = build(parts.get(0), null);
    for (int i = 0; i < root.subtree().size(); i++) {
      root.subtree().get(i).position = i;
    }
    parts.forEach(this::furnish);
    Map<Edge, Edge> copies = new HashMap<>();
    for (Edge edge : edges) {
      Edge copy = copy(edge);
      if (copy != null) {
        copy.source.edges.add(copy);
        copies.put(edge, copy);
      }
    }
    copies.forEach((edge, copy) -> copy.twin = copies.get(edge.twin));
    return new RandomChart(original.seed(), root, original.events(), original.switchable(), true);
  }

  /**
   * The source of a root with the given name, in a package of its own. Every revision of a chart
   * generates a class of one name, and has {@link Answers} as its context.
   */
  String source(String name) {
    String source =
        new ChartSource(chart())
            .write(List.of())
            .replace("package charts;", "package " + name.toLowerCase(Locale.ROOT) + ";")
            .replaceAll("\\b" + original.name() + "\\b", name)
            .replace("@StateMachine(", "@StateMachine(name = \"" + original.name() + "Machine\", ")
            .replaceAll("\\bWorld\\b(?!\\.(Data|Failure))", "Answers");
    source =
        CLASS_NAME.matcher(source).replaceAll(it -> withId(Integer.parseInt(it.group(1))).name);
    return STATE_ID
        .matcher(source)
        .replaceAll(it -> it.group() + attributes(withId(Integer.parseInt(it.group(1)))));
  }

  private static String attributes(Part state) {
    return (state.timed ? ", timed = true" : "")
        + state.formerIds.stream()
            .map(String::valueOf)
            .collect(Collectors.joining(", ", ", formerIds = {", "}"));
  }

  private Node build(Part part, Node parent) {
    Node node = new Node(part.id, parent, part.kind);
    node.data = part.data;
    built.put(part, node);
    parts.stream()
        .filter(child -> child.parent == part)
        .sorted(Comparator.comparingInt(child -> child.id))
        .forEach(
            child -> (child.isHistory() ? node.histories : node.children).add(build(child, node)));
    return node;
  }

  private void furnish(Part part) {
    Node node = built.get(part);
    if (part.original != null) {
      List<Node> initial = nodes(part.original.initial);
      Node scope = node.isHistory() ? node.parent : node;
      if (!node.isParallel()
          && initial != null
          && initial.stream().allMatch(it -> it.isBelow(scope))
          && canBeEnteredTogether(initial)) {
        node.initial = initial;
      }
      part.original.hooks.forEach((hook, call) -> node.hooks.put(hook, copy(call, node)));
      if (node.kind != Kind.TERMINAL) {
        node.deferred.addAll(part.original.deferred);
        node.rejected.addAll(part.original.rejected);
      }
    }
    if (node.kind == Kind.COMPOSITE && node.initial.isEmpty()) {
      node.initial = List.of(node.children.get(0));
    }
  }

  private Edge copy(Edge edge) {
    Part owner = heirs.get(edge.source);
    Node source = owner != null && owner.original == edge.source ? built.get(owner) : null;
    List<Node> targets = nodes(edge.targets);
    List<Node> in = nodes(edge.in);
    List<Node> returned = nodes(edge.returned);
    if (source == null
        || source.kind == Kind.TERMINAL
        || targets == null
        || in == null
        || returned == null
        || !canBeEnteredTogether(targets)) {
      return null;
    }
    Edge copy = new Edge(source, edge.trigger);
    edge.actions.forEach(action -> copy.actions.add(copy(action, source)));
    copy.events = edge.events;
    copy.failures = edge.failures;
    copy.targets = targets;
    copy.returned = returned.stream().sorted().limit(Answers.MOST_TARGETS).toList();
    copy.in = in;
    copy.order = edge.order;
    copy.reenter = edge.reenter;
    copy.push = edge.push;
    copy.pop = edge.pop;
    copy.onMethod = edge.onMethod;
    copy.guard = copy(edge.guard, source);
    copy.negated = edge.negated;
    copy.millis = edge.millis;
    copy.delay = copy(edge.delay, source);
    copy.repeat = edge.repeat;
    return copy;
  }

  private static Call copy(Call call, Node owner) {
    return call == null
        ? null
        : new Call(call.name(), owner, call.isStatic(), false, call.event(), call.failure());
  }

  /** Null if one of them is gone. */
  private List<Node> nodes(List<Node> originals) {
    List<Node> nodes = originals.stream().map(heirs::get).map(built::get).distinct().toList();
    return nodes.stream().anyMatch(Objects::isNull) ? null : nodes;
  }

  private static boolean canBeEnteredTogether(List<Node> targets) {
    List<Node> extents = targets.stream().map(it -> it.isHistory() ? it.parent : it).toList();
    for (int i = 0; i < extents.size(); i++) {
      if (!extents.subList(0, i).stream().allMatch(extents.get(i)::isOrthogonalTo)) {
        return false;
      }
    }
    return true;
  }
}
