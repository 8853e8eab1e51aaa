package dev.detent.processor.write;

import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument.Source;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.write.Methods.Callee;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a walk through what lies below a state, when the order is fixed but the states are not:
 * out of whichever are active, or down to the leaves in the variable {@code leaves}. Each composite
 * state gets one method.
 */
final class Subtrees {
  private final Tree tree;
  private final Names names;
  private final Methods methods;
  private final Lifecycle lifecycle;
  private final boolean entering;
  private final boolean takesEvent;
  private final Map<Integer, Callee> walks = new HashMap<>();

  Subtrees(
      ResolvedChart machine, boolean entering, Names names, Methods methods, Lifecycle lifecycle) {
    this.tree = machine.tree();
    this.entering = entering;
    this.names = names;
    this.methods = methods;
    this.lifecycle = lifecycle;
    takesEvent =
        machine.states().stream()
            .anyMatch(
                state ->
                    state.hooks().values().stream().anyMatch(hook -> hook.takes(Source.EVENT))
                        || state.transitions().stream()
                            .anyMatch(
                                it ->
                                    it.timer() != null
                                        && it.calls().anyMatch(call -> call.takes(Source.EVENT))));
  }

  /** The statements that walk a domain. */
  List<Code> walk(Domain domain, Scope scope) {
    int floor = domain.container();
    return domain.lanes() == tree.lanes(floor)
        ? List.of(inside(floor, scope))
        : regions(domain, scope);
  }

  private List<Code> regions(Domain domain, Scope scope) {
    List<Integer> regions =
        new ArrayList<>(
            tree.children(domain.container()).stream()
                .filter(region -> domain.exits(tree, region))
                .toList());
    if (!entering) {
      Collections.reverse(regions);
    }
    return regions.stream().flatMap(region -> whole(region, scope).stream()).toList();
  }

  /** A state with all below it. */
  private List<Code> whole(int state, Scope scope) {
    Code own = entering ? lifecycle.enter(state, scope) : lifecycle.exit(state, scope);
    if (tree.isLeaf(state)) {
      return List.of(own);
    }
    return entering ? List.of(own, inside(state, scope)) : List.of(inside(state, scope), own);
  }

  /** The statement that walks all below a state. */
  Code inside(int state, Scope scope) {
    // Not computeIfAbsent: defining one walk defines those below it.
    Callee walk = walks.get(state);
    if (walk == null) {
      walk = define(state);
      walks.put(state, walk);
    }
    String leaves = !entering ? "" : takesEvent ? "leaves, " : "leaves";
    return Code.plain("$L;\n", walk.call(leaves + (takesEvent ? scope.event() : "")));
  }

  private Callee define(int state) {
    List<ParameterSpec> parameters = new ArrayList<>();
    if (entering) {
      parameters.add(ParameterSpec.builder(int[].class, "leaves").build());
    }
    if (takesEvent) {
      parameters.add(ParameterSpec.builder(names.event, "event").build());
    }
    Header header =
        Header.of(
                names.method(entering ? "enterInside" : "exitInside", state),
                TypeName.VOID,
                parameters.toArray(ParameterSpec[]::new))
            .in(state, entering ? 2 : 3);
    Scope scope = takesEvent ? Scope.ANY_EVENT : Scope.NO_EVENT;
    if (tree.isParallel(state)) {
      return methods.defineSequence(header, regions(Domain.below(tree, state), scope));
    }
    // The largest child needs no labels, which keeps their total from growing with the depth.
    int largest =
        Collections.max(
            tree.children(state),
            Comparator.<Integer>comparingInt(child -> tree.last(child) - child)
                .thenComparingInt(child -> child));
    int lane = tree.lane(state);
    Switch leaves =
        new Switch(header, entering ? "leaves[" + lane + "]" : names.active(lane), methods);
    for (int child : tree.children(state)) {
      Code body = child == largest ? Code.EMPTY : asCase(whole(child, scope));
      for (int leaf = child; child != largest && leaf <= tree.last(child); leaf++) {
        if (tree.isLeaf(leaf) && tree.lane(leaf) == lane) {
          leaves.add(names.constant(leaf), child, body);
        }
      }
    }
    List<Code> otherwise = whole(largest, scope);
    return methods.define(
        header, leaves.isEmpty() ? Code.all(otherwise) : leaves.write(asCase(otherwise)));
  }

  private static Code asCase(List<Code> statements) {
    return statements.size() == 1
        ? statements.get(0)
        : Code.plain("{\n$>$L$<}\n", Code.all(statements));
  }
}
