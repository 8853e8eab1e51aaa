package dev.detent.processor.read;

import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Nearest;
import dev.detent.processor.report.Text;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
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

  /** The states and histories that a transition of a source enters together, in chart order. */
  List<Integer> targets(int source, List<Item<TypeMirror>> items) {
    TreeSet<Integer> targets = new TreeSet<>();
    for (Item<TypeMirror> item : items) {
      Integer target = resolve(source, item);
      if (target != null) {
        addCompatible(target, targets, item);
      }
    }
    return List.copyOf(targets);
  }

  /** The states that a source asks to be active, in chart order. */
  List<Integer> states(int source, List<Item<TypeMirror>> items) {
    TreeSet<Integer> states = new TreeSet<>();
    for (Item<TypeMirror> item : items) {
      Integer state = resolve(source, item);
      if (state != null && tree.isHistory(state)) {
        reading.reportGraphError(
            item.origin(), Message.HISTORY_IS_NEVER_ACTIVE, structure.nameOf(state));
      } else if (state != null) {
        states.add(state);
      }
    }
    return List.copyOf(states);
  }

  /**
   * The node that a source means by a class. Null if there is none or several, which is reported.
   */
  private @Nullable Integer resolve(int source, Item<TypeMirror> item) {
    List<Integer> meanings = structure.meanings(source, item.value());
    if (meanings.isEmpty()) {
      reportUnknown(source, item);
    } else if (meanings.size() > 1) {
      reportAmbiguous(meanings, item.origin());
    }
    return meanings.size() == 1 ? meanings.get(0) : null;
  }

  /** Reports a class that means a state of several copies. */
  void reportAmbiguous(List<Integer> meanings, Origin origin) {
    int common = meanings.get(0);
    while (!isBelowAll(meanings, common)) {
      common = tree.includerOf(common);
    }
    int outer = common;
    reading.reportGraphError(
        origin,
        Message.AMBIGUOUS_COPY,
        structure.nameOf(meanings.get(0)),
        Text.list(meanings.stream().map(node -> includersBetween(outer, node)).toList(), "or"));
  }

  private boolean isBelowAll(List<Integer> nodes, int outer) {
    return nodes.stream().allMatch(node -> tree.isBelow(node, outer));
  }

  /** Such as {@code Combo.Heavy}. */
  private String includersBetween(int outer, int node) {
    int includer = tree.includerOf(node);
    return (tree.includerOf(includer) == outer ? "" : includersBetween(outer, includer) + ".")
        + structure.nameOf(includer);
  }

  /** The default entry of a state, or the fallback of a history. */
  List<Integer> initial(int node) {
    Annotation annotation = structure.layoutOf(node);
    if (annotation.is("State")
        && Annotation.find(annotation.element(), "Include", reading) != null) {
      // Its @Include is unusable, which has been reported.
      return List.of();
    }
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
            structure.layoutName(node),
            structure.nameOf(children.get(0)));
      }
      return List.of(children.get(0));
    }
    if (tree.isParallel(node)) {
      reading.reportGraphError(
          annotation.origin().at(attribute),
          Message.INITIAL_OF_PARALLEL,
          structure.layoutName(node));
      return List.of();
    }
    TreeSet<Integer> initial = new TreeSet<>();
    for (Item<TypeMirror> item : annotation.items(attribute, TypeMirror.class)) {
      List<Integer> meanings = structure.meanings(node, item.value());
      Integer target = meanings.size() == 1 ? meanings.get(0) : null;
      if (meanings.size() > 1) {
        reportAmbiguous(meanings, item.origin());
      } else if (target == null || !tree.isBelow(target, scope)) {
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
            structure.layoutName(node),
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
    boolean hasNoStates =
        tree.isLeaf(scope) && (scope == Tree.ROOT || structure.copyIn(scope) != null);
    if (!hasNoStates && !isReported(item.value())) {
      String advice =
          tree.isLeaf(scope)
              ? "Remove it, or give " + structure.nameOf(scope) + " child states."
              : "Name one of its descendants, such as "
                  + structure.nameOf(tree.children(scope).get(0))
                  + ".";
      boolean known = !structure.nodesOf(item.value()).isEmpty();
      reading.problems.add(
          item.origin(),
          Message.INITIAL_NOT_INSIDE,
          nameOf(item.value()),
          structure.layoutName(scope),
          role,
          known ? " " + advice : hint(item.value(), scope));
      if (!known) {
        reading.reportedNonStates.add(missingClassName(item.value()));
      }
    }
  }

  private boolean isReported(TypeMirror type) {
    return reading.reportedNonStates.contains(missingClassName(type)) || structure.isLeftOut(type);
  }

  private void reportUnknown(int source, Item<TypeMirror> item) {
    reading.whole = false;
    if (isReported(item.value())) {
      return;
    }
    int scope = tree.includerOf(source);
    Copy copy = structure.copyAround(source);
    String name = nameOf(item.value());
    if (copy != null && liesOutside(copy, item.value())) {
      reading.problems.add(item.origin(), Message.OUTSIDE_SUBCHART, name, copy.name());
    } else {
      // One forgotten @State is one mistake, however many transitions lead to the class.
      reading.problems.addOnce(
          List.of(chartOf(item.value()), missingClassName(item.value())),
          item.origin(),
          Message.UNKNOWN_STATE,
          name,
          structure.layoutName(scope),
          hint(item.value(), scope));
    }
  }

  /** The subchart that a class is nested in, or else the machine. */
  private Object chartOf(TypeMirror type) {
    for (Element next = Access.asElement(type);
        next instanceof TypeElement outer;
        next = next.getEnclosingElement()) {
      if (isSubchart(outer)) {
        return outer;
      }
    }
    return reading.generated;
  }

  /** Whether a class that is not in a copy is some other chart's, rather than a forgotten state. */
  private boolean liesOutside(Copy copy, TypeMirror type) {
    TypeElement element = Access.asElement(type);
    return element != null
        && (structure.has(element) || isDeclared(element))
        && !element.toString().startsWith(copy.subchart() + ".");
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
            && !structure.has(outer)
            && (isDeclared(outer)
                || isSubchart(outer)
                || (outer.getEnclosingElement() instanceof TypeElement parent
                    && structure.has(parent)))
        ? outermostMissing(outer)
        : type;
  }

  private boolean isDeclared(TypeElement type) {
    return Annotation.find(type, "State", reading) != null
        || Annotation.find(type, "History", reading) != null;
  }

  private boolean isSubchart(TypeElement type) {
    return Annotation.find(type, "Subchart", reading) != null;
  }

  private String hint(TypeMirror type, int scope) {
    TypeElement element = Access.asElement(type);
    if (element != null && isSubchart(element)) {
      return " It is a subchart: name a state that has @Include(" + nameOf(type) + ".class).";
    }
    if (reading.root.equals(element)) {
      return " The root is always active: name one of its states.";
    }
    if (element != null && isDeclared(element)) {
      TypeElement missing = outermostMissing(element);
      if (missing.equals(element)) {
        return " List it in the states of its parent.";
      }
      if (isSubchart(missing)) {
        return " No state includes its subchart. Give one @Include("
            + missing.getSimpleName()
            + ".class).";
      }
      String remedy =
          isDeclared(missing) ? "List that in the states of its parent." : "Give that @State.";
      return " It is nested in " + missing.getSimpleName() + ", which is not one either. " + remedy;
    }
    List<String> names =
        IntStream.range(0, structure.nodes().size())
            .filter(node -> tree.isBelow(node, scope))
            .mapToObj(structure::nameOf)
            .distinct()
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
    return type.getEnclosingElement() instanceof TypeElement outer && structure.has(outer)
        ? "Give it @State."
        : "Give it @State, and list it in the states of its parent.";
  }
}
