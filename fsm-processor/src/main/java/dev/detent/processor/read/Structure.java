package dev.detent.processor.read;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Limits;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the classes of a machine and puts them in chart order. */
final class Structure {
  private static final String SPLIT = "Split it into several machines";

  private final Reading reading;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Node> histories = new ArrayList<>();
  private final Map<TypeElement, Integer> parentOf = new HashMap<>();
  private final Map<TypeElement, Integer> indexOf = new HashMap<>();
  private final Tree tree;
  private boolean tooLarge;
  private int placeholderId = Integer.MAX_VALUE;

  Structure(Annotation machine, Reading reading) {
    this.reading = reading;
    parentOf.put(reading.root, -1);
    visit(new Node(reading.root, machine, -1, -1, machine.origin(), Kind.LEAF), 0);
    nodes.addAll(histories);
    for (int index = 0; index < nodes.size(); index++) {
      indexOf.put(nodes.get(index).type(), index);
    }
    tree =
        new Tree(
            nodes.stream().map(Node::kind).toList(), nodes.stream().map(Node::parent).toList());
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

  /** Null if the type is no node of this machine. */
  @Nullable Integer indexOf(TypeMirror type) {
    return indexOf.get(Access.asElement(type));
  }

  boolean carriesData(int index) {
    return nodes.get(index).annotation().flag("data");
  }

  /** The data state of exactly this class among a state and its ancestors; otherwise null. */
  @Nullable Integer dataAround(int state, TypeMirror type) {
    Integer found = state < 0 ? null : indexOf(type);
    return found != null && carriesData(found) && tree.contains(found, state) ? found : null;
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
    List<Node> children = children(node, index);
    nodes.set(
        index,
        node.as(kind(node, children.stream().anyMatch(child -> child.annotation().is("State")))));
    children.forEach(child -> visit(child, depth + 1));
  }

  private Kind kind(Node node, boolean hasStates) {
    Annotation annotation = node.annotation();
    String name = Access.describe(node.type());
    if (hasStates) {
      if (annotation.flag("terminal")) {
        reading.reportGraphError(
            annotation.origin().at("terminal"), Message.TERMINAL_WITH, name, "child states");
      }
      return annotation.flag("parallel") ? Kind.PARALLEL : Kind.COMPOSITE;
    }
    // Listed children that could not be used have been reported.
    if (annotation.values("states").isEmpty()) {
      if (node.parent() < 0) {
        reading.reportGraphError(annotation.origin(), Message.NO_STATES, name);
      } else if (annotation.flag("parallel")) {
        reading.reportGraphError(annotation.origin().at("parallel"), Message.PARALLEL_LEAF, name);
      }
    }
    return annotation.flag("terminal") ? Kind.TERMINAL : Kind.LEAF;
  }

  private List<Node> children(Node parent, int index) {
    Map<TypeElement, Node> children = new LinkedHashMap<>();
    for (TypeElement nested : ElementFilter.typesIn(parent.type().getEnclosedElements())) {
      Annotation annotation = declaration(nested);
      if (annotation != null) {
        children.put(nested, child(nested, annotation, index, annotation.origin()));
      }
    }
    for (Item<TypeMirror> listed : parent.annotation().items("states", TypeMirror.class)) {
      TypeElement type = Access.asElement(listed.value());
      Annotation annotation = type == null ? null : declaration(type);
      if (reading.root.equals(type)) {
        reading.reportGraphError(listed.origin(), Message.CYCLE, nameOf(Tree.ROOT), nameOf(index));
      } else if (type == null || annotation == null) {
        reading.reportGraphError(
            listed.origin(),
            Message.NOT_A_CHILD,
            StateReferences.nameOf(listed.value()),
            nameOf(index));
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
    return new Node(
        type, annotation, id == null ? placeholderId-- : id.intValue(), parent, listed, Kind.LEAF);
  }

  private boolean adopt(Node child) {
    Integer other = parentOf.putIfAbsent(child.type(), child.parent());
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
        child.listed(), Message.TWO_PARENTS, name, nameOf(other), nameOf(child.parent()));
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
   * @param listed where its parent names it, or its own annotation if it is nested
   */
  record Node(
      TypeElement type, Annotation annotation, int id, int parent, Origin listed, Kind kind) {
    Node as(Kind newKind) {
      return new Node(type, annotation, id, parent, listed, newKind);
    }
  }
}
