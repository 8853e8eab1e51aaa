package dev.detent.processor.read;

import dev.detent.processor.model.Tree;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Nearest;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the class literals that name states: in {@code to}, {@code in}, {@code initial} and the
 * like.
 */
final class StateReferences {
  private final Structure structure;
  private final Tree tree;
  private final Reading reading;

  StateReferences(Structure structure, Reading reading) {
    this.structure = structure;
    this.tree = structure.tree();
    this.reading = reading;
  }

  static String nameOf(TypeMirror type) {
    TypeElement element = Access.asElement(type);
    return element == null ? type.toString() : element.getSimpleName().toString();
  }

  /** States and histories that are to be entered together, in chart order. */
  List<Integer> targets(List<Item<TypeMirror>> items) {
    TreeSet<Integer> targets = new TreeSet<>();
    for (Item<TypeMirror> item : items) {
      Integer target = structure.indexOf(item.value());
      if (target == null || target == Tree.ROOT) {
        reportUnknown(item);
      } else {
        addCompatible(target, targets, item);
      }
    }
    return List.copyOf(targets);
  }

  /** States that can be active, in chart order. */
  List<Integer> states(List<Item<TypeMirror>> items) {
    TreeSet<Integer> states = new TreeSet<>();
    for (Item<TypeMirror> item : items) {
      Integer state = structure.indexOf(item.value());
      if (state == null || state == Tree.ROOT) {
        reportUnknown(item);
      } else if (tree.isHistory(state)) {
        reading.reportGraphError(
            item.origin(), Message.HISTORY_IS_NEVER_ACTIVE, structure.nameOf(state));
      } else {
        states.add(state);
      }
    }
    return List.copyOf(states);
  }

  /** The default entry of a state, or the fallback of a history. */
  List<Integer> initial(int node) {
    Annotation annotation = structure.nodes().get(node).annotation();
    boolean history = tree.isHistory(node);
    String attribute = history ? "fallback" : "initial";
    int scope = history ? tree.parent(node) : node;
    List<Integer> children = tree.children(scope);
    if (annotation.values(attribute).isEmpty()) {
      if (history || tree.isParallel(node) || children.isEmpty()) {
        return List.of();
      }
      if (children.stream()
              .filter(
                  child ->
                      !reading.reportedNonStates.contains(
                          structure.nodes().get(child).type().toString()))
              .count()
          > 1) {
        reading.reportGraphError(
            annotation.origin(),
            Message.MISSING_INITIAL,
            structure.nameOf(node),
            structure.nameOf(children.get(0)));
      }
      return List.of(children.get(0));
    }
    if (tree.isParallel(node)) {
      reading.reportGraphError(
          annotation.origin().at(attribute), Message.INITIAL_OF_PARALLEL, structure.nameOf(node));
      return List.of();
    }
    TreeSet<Integer> initial = new TreeSet<>();
    for (Item<TypeMirror> item : annotation.items(attribute, TypeMirror.class)) {
      Integer target = structure.indexOf(item.value());
      if (target == null || !tree.isBelow(target, scope)) {
        reportOutside(item, scope, history ? "fallback" : "initial state");
      } else if (history && tree.isHistory(target) && tree.parent(target) == scope) {
        reading.reportGraphError(
            item.origin(),
            Message.FALLBACK_IS_SIBLING,
            structure.nameOf(node),
            structure.nameOf(target));
      } else if (tree.isHistory(target)
          && tree.parent(target) == scope
          && structure.nodes().get(target).annotation().values("fallback").isEmpty()) {
        reading.reportGraphError(
            item.origin(),
            Message.INITIAL_HISTORY_LOOPS,
            structure.nameOf(node),
            structure.nameOf(target));
      } else {
        addCompatible(target, initial, item);
      }
    }
    return List.copyOf(initial);
  }

  private void addCompatible(int target, Set<Integer> targets, Item<TypeMirror> item) {
    for (int other : targets) {
      if (other != target && (clashes(target, other) || clashes(other, target))) {
        reading.reportGraphError(
            item.origin(),
            Message.CONFLICTING_TARGETS,
            structure.nameOf(other),
            structure.nameOf(target));
        return;
      }
    }
    targets.add(target);
  }

  /** A history chooses all the states below its parent, so none of them can be a target too. */
  private boolean clashes(int a, int b) {
    return (tree.isHistory(a) && tree.isBelow(b, tree.parent(a)))
        || !tree.canCoexist(stateOf(a), stateOf(b));
  }

  private int stateOf(int node) {
    return tree.isHistory(node) ? tree.parent(node) : node;
  }

  private void reportOutside(Item<TypeMirror> item, int scope, String role) {
    reading.whole = false;
    boolean hasNoStates = scope == Tree.ROOT && tree.isLeaf(scope);
    if (!hasNoStates && !reading.reportedNonStates.contains(missingClassName(item.value()))) {
      String advice =
          tree.isLeaf(scope)
              ? "Remove it, or give " + structure.nameOf(scope) + " child states."
              : "Name one of its descendants, such as "
                  + structure.nameOf(tree.children(scope).get(0))
                  + ".";
      boolean known = structure.indexOf(item.value()) != null;
      reading.problems.add(
          item.origin(),
          Message.INITIAL_NOT_INSIDE,
          nameOf(item.value()),
          structure.nameOf(scope),
          role,
          known ? " " + advice : hint(item.value(), scope));
      if (!known) {
        reading.reportedNonStates.add(missingClassName(item.value()));
      }
    }
  }

  private void reportUnknown(Item<TypeMirror> item) {
    reading.whole = false;
    String type = missingClassName(item.value());
    // One forgotten @State is one mistake, however many transitions lead to the class.
    if (!reading.reportedNonStates.contains(type)) {
      reading.problems.addOnce(
          List.of(reading.generated, type),
          item.origin(),
          Message.UNKNOWN_STATE,
          nameOf(item.value()),
          structure.nameOf(Tree.ROOT),
          hint(item.value(), Tree.ROOT));
    }
  }

  /** The class to blame for a type not being a state: itself, or a class around it. */
  private String missingClassName(TypeMirror type) {
    TypeElement element = Access.asElement(type);
    return element == null ? type.toString() : outermostMissing(element).toString();
  }

  /** If a state is not in the machine only because the class around it is not, that class. */
  private TypeElement outermostMissing(TypeElement type) {
    return isDeclared(type)
            && type.getEnclosingElement() instanceof TypeElement outer
            && structure.indexOf(outer.asType()) == null
            && (isDeclared(outer)
                || (outer.getEnclosingElement() instanceof TypeElement parent
                    && structure.indexOf(parent.asType()) != null))
        ? outermostMissing(outer)
        : type;
  }

  private boolean isDeclared(TypeElement type) {
    return Annotation.find(type, "State", reading) != null
        || Annotation.find(type, "History", reading) != null;
  }

  private String hint(TypeMirror type, int scope) {
    TypeElement element = Access.asElement(type);
    if (reading.root.equals(element)) {
      return " The root is always active: name one of its states.";
    }
    if (element != null && isDeclared(element)) {
      TypeElement missing = outermostMissing(element);
      if (missing.equals(element)) {
        return " List it in the states of its parent.";
      }
      String remedy =
          isDeclared(missing) ? "List that in the states of its parent." : "Give that @State.";
      return " It is nested in " + missing.getSimpleName() + ", which is not one either. " + remedy;
    }
    List<String> names =
        IntStream.range(0, structure.nodes().size())
            .filter(node -> tree.isBelow(node, scope))
            .mapToObj(structure::nameOf)
            .toList();
    // The class exists, so a forgotten @State is likelier than a misspelling.
    return " " + advice(element, names) + Nearest.or(nameOf(type), names, "", "").stripTrailing();
  }

  private String advice(@Nullable TypeElement type, List<String> states) {
    if (type == null || !reading.round.isInSource(type)) {
      return states.isEmpty()
          ? "Name a class that has @State."
          : "Name a state, such as " + states.get(0) + ".";
    }
    return type.getEnclosingElement() instanceof TypeElement outer
            && structure.indexOf(outer.asType()) != null
        ? "Give it @State."
        : "Give it @State, and list it in the states of its parent.";
  }
}
