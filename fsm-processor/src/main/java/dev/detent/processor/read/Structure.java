package dev.detent.processor.read;

import dev.detent.processor.model.Inclusion;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Limits;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes of a machine and puts them in chart order. This is where subcharts are copied
 * in: a class of a subchart becomes one node for each state that includes it.
 */
final class Structure {
  private static final String SPLIT = "Split it into several machines";

  private final Reading reading;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Node> histories = new ArrayList<>();
  private final Map<Place, Integer> parentOf = new HashMap<>();
  private final Map<TypeElement, List<Integer>> nodesOf = new HashMap<>();
  private final IncludeReader includes;

  /** By includer. */
  private final Map<Integer, Copy> copies = new TreeMap<>();

  private final Tree tree;
  private boolean tooLarge;
  private int placeholderId = Integer.MAX_VALUE;

  /**
   * The root has the {@code @StateMachine}, or the {@code @Subchart} that is checked on its own.
   */
  Structure(Annotation root, Reading reading) {
    this.reading = reading;
    includes = new IncludeReader(reading);
    if (root.is("Subchart")) {
      includes.requireNoBehaviour(reading.root);
      copies.put(Tree.ROOT, new Copy(reading.root, root, root.origin(), 0, root.origin()));
    }
    parentOf.put(new Place(Tree.ROOT, reading.root), -1);
    visit(new Node(reading.root, root, -1, -1, Tree.ROOT, root.origin(), Kind.LEAF), 0);
    nodes.addAll(histories);
    for (int index = 0; index < nodes.size(); index++) {
      nodesOf.computeIfAbsent(nodes.get(index).type(), unused -> new ArrayList<>()).add(index);
    }
    tree =
        new Tree(
            nodes.stream().map(Node::kind).toList(),
            nodes.stream().map(Node::parent).toList(),
            copies.keySet());
    if (tree.width(Tree.ROOT) > Limits.LANES) {
      reportTooLarge(Limits.LANES, "leaves that can be active at once");
    }
  }

  Tree tree() {
    return tree;
  }

  /** The root, the states, then the histories. */
  List<Node> nodes() {
    return nodes;
  }

  /** Whether a limit is exceeded, so that the nodes are not all there. */
  boolean isTooLarge() {
    return tooLarge;
  }

  /** All the nodes of a class. It has several only if it is in a subchart. */
  List<Integer> nodesOf(TypeMirror type) {
    return nodesOf.getOrDefault(Access.asElement(type), List.of());
  }

  /**
   * The nodes that a class could mean where a node names it: in that node's own copy if it is an
   * includer, and otherwise in the copy or the machine that it belongs to.
   */
  List<Integer> meanings(int node, TypeMirror type) {
    List<Integer> own = copies.containsKey(node) ? within(node, type) : List.of();
    return own.isEmpty() ? within(tree.includerOf(node), type) : own;
  }

  /** Copies that lie deeper count only if the class is not a state at this level. */
  private List<Integer> within(int includer, TypeMirror type) {
    List<Integer> below = nodesOf(type).stream().filter(it -> tree.isBelow(it, includer)).toList();
    List<Integer> direct = below.stream().filter(it -> tree.includerOf(it) == includer).toList();
    return direct.isEmpty() ? below : direct;
  }

  /** The copy that gives a node its children; null if it is no includer. */
  @Nullable Copy copyIn(int node) {
    return copies.get(node);
  }

  /** The innermost copy that a node is part of, if any. */
  @Nullable Copy copyAround(int node) {
    return node == Tree.ROOT ? null : copies.get(nodes.get(node).includer());
  }

  /** By includer. */
  Map<Integer, Inclusion> inclusions() {
    Map<Integer, Inclusion> inclusions = new TreeMap<>();
    copies.forEach((includer, copy) -> inclusions.put(includer, copy.inclusion()));
    return Collections.unmodifiableMap(inclusions);
  }

  /** Whether a class is a node, or a subchart that has been copied in. */
  boolean has(TypeElement type) {
    return nodesOf.containsKey(type)
        || copies.values().stream().anyMatch(copy -> copy.subchart().equals(type));
  }

  /** Whether a class is missing because of a mistake about an {@code @Include}. */
  boolean isLeftOut(TypeMirror type) {
    return includes.isLeftOut(type);
  }

  /** The annotation that says what a node's children are: its own, or that of its subchart. */
  Annotation layoutOf(int node) {
    Copy copy = copies.get(node);
    return copy == null ? nodes.get(node).annotation() : copy.annotation();
  }

  /** The name of the class that declares a node's children. */
  String layoutName(int node) {
    Copy copy = copies.get(node);
    return copy == null ? nameOf(node) : copy.name();
  }

  /** An id or former id as the machine has it. A negative one is left for the checks to report. */
  int offsetId(int declared, int includer) {
    Copy copy = copies.get(includer);
    if (copy == null || declared < 0) {
      return declared;
    }
    Origin largestOffset = copy.largestOffset();
    if (largestOffset == null) {
      return placeholderId--;
    }
    if (declared + copy.idOffset() > Integer.MAX_VALUE) {
      reading.problems.add(largestOffset, Message.OFFSET_TOO_LARGE, copy.name());
      return placeholderId--;
    }
    return (int) (declared + copy.idOffset());
  }

  boolean carriesData(int index) {
    return nodes.get(index).annotation().flag("data");
  }

  /** The data state of exactly this class among a state and its ancestors; otherwise null. */
  @Nullable Integer dataAround(int state, TypeMirror type) {
    return nodesOf(type).stream()
        .filter(node -> state >= 0 && carriesData(node) && tree.contains(node, state))
        .findFirst()
        .orElse(null);
  }

  String nameOf(int index) {
    return nodes.get(index).type().getSimpleName().toString();
  }

  private void visit(Node node, int depth) {
    if (depth > Limits.DEPTH) {
      reportTooLarge(Limits.DEPTH, "levels of nesting");
      return;
    }
    if (nodes.size() + histories.size() > Limits.STATES) {
      reportTooLarge(Limits.STATES, "states and histories");
      return;
    }
    if (node.annotation().is("History")) {
      histories.add(
          node.as(node.annotation().flag("deep") ? Kind.DEEP_HISTORY : Kind.SHALLOW_HISTORY));
      return;
    }
    int index = nodes.size();
    nodes.add(node);
    Annotation include = includes.find(node);
    if (include != null) {
      Copy copy = includes.read(node, include, copiesAround(index));
      if (copy == null) {
        return;
      }
      copies.put(index, copy);
    }
    List<Node> children = children(index);
    boolean hasStates = children.stream().anyMatch(child -> child.annotation().is("State"));
    nodes.set(index, node.as(kind(index, hasStates)));
    if (hasStates || include == null) {
      children.forEach(child -> visit(child, depth + 1));
    }
  }

  private List<Copy> copiesAround(int node) {
    return IntStream.iterate(nodes.get(node).parent(), it -> it >= 0, it -> nodes.get(it).parent())
        .filter(copies::containsKey)
        .mapToObj(copies::get)
        .toList();
  }

  private Kind kind(int index, boolean hasStates) {
    Node node = nodes.get(index);
    Annotation annotation = node.annotation();
    Annotation layout = layoutOf(index);
    String name = Access.describe(node.type());
    if (hasStates) {
      if (annotation.flag("terminal")) {
        reading.reportGraphError(
            annotation.origin().at("terminal"), Message.TERMINAL_WITH, name, "child states");
      }
      return layout.flag("parallel") ? Kind.PARALLEL : Kind.COMPOSITE;
    }
    // Listed children that could not be used have been reported.
    if (layout.values("states").isEmpty()) {
      // A root that tries to include its states has been reported.
      if (layout.is("Subchart")
          || (index == Tree.ROOT && Annotation.find(node.type(), "Include", reading) == null)) {
        reading.reportGraphError(layout.origin(), Message.NO_STATES, layoutName(index));
      } else if (annotation.flag("parallel")) {
        reading.reportGraphError(annotation.origin().at("parallel"), Message.PARALLEL_LEAF, name);
      }
    }
    return annotation.flag("terminal") ? Kind.TERMINAL : Kind.LEAF;
  }

  private List<Node> children(int index) {
    Copy copy = copies.get(index);
    TypeElement parent = copy == null ? nodes.get(index).type() : copy.subchart();
    Map<TypeElement, Node> children = new LinkedHashMap<>();
    for (TypeElement nested : ElementFilter.typesIn(parent.getEnclosedElements())) {
      Annotation annotation = declaration(nested);
      if (annotation != null) {
        children.put(nested, child(nested, annotation, index, annotation.origin()));
      }
    }
    for (Item<TypeMirror> listed : layoutOf(index).items("states", TypeMirror.class)) {
      TypeElement type = Access.asElement(listed.value());
      Annotation annotation = type == null ? null : declaration(type);
      if (reading.root.equals(type)) {
        reading.reportGraphError(
            listed.origin(), Message.CYCLE, nameOf(Tree.ROOT), layoutName(index));
      } else if (type == null || annotation == null) {
        reading.reportGraphError(
            listed.origin(),
            Message.NOT_A_CHILD,
            StateReferences.nameOf(listed.value()),
            layoutName(index));
        reading.reportedNonStates.add(listed.value().toString());
      } else {
        children.putIfAbsent(type, child(type, annotation, index, listed.origin()));
      }
    }
    return children.values().stream()
        .sorted(
            Comparator.comparingInt(Node::id)
                .thenComparing(child -> child.type().getQualifiedName().toString()))
        .filter(this::adopt)
        .toList();
  }

  private Node child(TypeElement type, Annotation annotation, int parent, Origin listed) {
    Number id = annotation.first("id", Number.class);
    if (id == null) {
      // The compiler reports the missing value.
      reading.unresolved(type);
    }
    int includer = copies.containsKey(parent) ? parent : nodes.get(parent).includer();
    int offsetId = id == null ? placeholderId-- : offsetId(id.intValue(), includer);
    return new Node(type, annotation, offsetId, parent, includer, listed, Kind.LEAF);
  }

  private boolean adopt(Node child) {
    Integer other = parentOf.putIfAbsent(new Place(child.includer(), child.type()), child.parent());
    if (other == null) {
      return true;
    }
    String name = Access.describe(child.type());
    for (int ancestor = child.parent(); ancestor >= 0; ancestor = nodes.get(ancestor).parent()) {
      if (nodes.get(ancestor).type().equals(child.type())) {
        reading.reportGraphError(child.listed(), Message.CYCLE, name, nameOf(child.parent()));
        return false;
      }
    }
    reading.reportGraphError(
        child.listed(), Message.TWO_PARENTS, name, layoutName(other), layoutName(child.parent()));
    return false;
  }

  private @Nullable Annotation declaration(TypeElement type) {
    Annotation state = Annotation.find(type, "State", reading);
    Annotation history = Annotation.find(type, "History", reading);
    if (state != null && history != null) {
      reading.reportGraphError(history.origin(), Message.STATE_AND_HISTORY, Access.describe(type));
      reading.reportedNonStates.add(type.toString());
    }
    return state != null ? state : history;
  }

  private void reportTooLarge(int limit, String what) {
    if (!tooLarge) {
      reading.reportGraphError(
          nodes.get(Tree.ROOT).annotation().origin(),
          Message.TOO_LARGE,
          nameOf(Tree.ROOT),
          limit,
          what,
          SPLIT);
    }
    tooLarge = true;
  }

  /**
   * A class with its {@code @StateMachine}, {@code @State} or {@code @History}.
   *
   * @param id with the offsets of the copies that it is in
   * @param includer the nearest ancestor that includes a subchart, or else the root
   * @param listed where its parent names it, or its own annotation if it is nested
   */
  record Node(
      TypeElement type,
      Annotation annotation,
      int id,
      int parent,
      int includer,
      Origin listed,
      Kind kind) {
    Node as(Kind newKind) {
      return new Node(type, annotation, id, parent, includer, listed, newKind);
    }
  }

  /** A class has one parent in each copy, and one outside all copies. */
  private record Place(int includer, TypeElement type) {}
}
