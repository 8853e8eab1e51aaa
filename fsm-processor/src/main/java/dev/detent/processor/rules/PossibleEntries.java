package dev.detent.processor.rules;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a step may enter, whatever the histories and the stack hold. It goes by the chart's shape
 * and not by a search from the start, because {@code resumeIn} can put a machine anywhere.
 */
public final class PossibleEntries {
  private final ResolvedChart chart;
  private final Tree tree;

  /** Whether a history may remember states that no transition leaves its parent from. */
  private final boolean anyRecord;

  private final Map<Integer, List<Integer>> recordable = new HashMap<>();

  /**
   * One way that a step can go.
   *
   * @param recalled the history that leads there by what it remembers; -1 for none
   * @param remembered the leaf, or for a shallow history the child, that this history remembers
   * @param empty the histories that it finds empty
   */
  public record Entry(
      NavigableSet<Integer> states, int recalled, int remembered, List<Integer> empty) {}

  public PossibleEntries(ResolvedChart chart) {
    this(chart, chart.signature().switchable());
  }

  private PossibleEntries(ResolvedChart chart, boolean anyRecord) {
    this.chart = chart;
    this.tree = chart.tree();
    this.anyRecord = anyRecord;
  }

  /** For a machine whose histories another version of the chart has filled. */
  public static PossibleEntries afterRestore(ResolvedChart chart) {
    return new PossibleEntries(chart, true);
  }

  public List<Entry> ofStart() {
    Step start = new Step(Tree.ROOT, chart.root().initial(), false, true);
    start.explore(Map.of(), -1, -1, Pruning.NONE);
    return start.found;
  }

  public List<Entry> of(Transition transition) {
    if (!transition.pop()) {
      Step step = new Step(transition.source(), transition.targets(), transition.reenter(), false);
      if (!transition.isTargetless()) {
        step.explore(Map.of(), -1, -1, Pruning.NONE);
      }
      return step.found;
    }
    List<Entry> found = new ArrayList<>();
    for (Transition push : chart.transitions()) {
      for (Domain pushed : push.push() ? domains(push) : List.<Domain>of()) {
        if (tree.popSees(transition.source(), pushed.container())) {
          addPops(transition, push, pushed, found);
        }
      }
    }
    return found;
  }

  private void addPops(Transition pop, Transition push, Domain pushed, List<Entry> found) {
    for (int leaf = pushed.container() + 1; leaf <= tree.last(pushed.container()); leaf++) {
      if (tree.isLeaf(leaf) && pushed.exits(tree, leaf) && mayBeActiveFor(push, leaf)) {
        found.addAll(ofPop(pop, pushed, leaf));
      }
    }
  }

  /** A {@code Pop} to an entry with a leaf that no push of this chart need be able to leave. */
  public List<Entry> ofPop(Transition pop, int owner, int leaf) {
    List<Domain> pushed =
        chart.transitions().stream()
            .filter(push -> push.push() && mayBeActiveFor(push, leaf))
            .flatMap(push -> domains(push).stream())
            .filter(domain -> domain.container() == owner && domain.exits(tree, leaf))
            .distinct()
            .toList();
    return (pushed.isEmpty() ? List.of(Domain.below(tree, owner)) : pushed)
        .stream().flatMap(domain -> ofPop(pop, domain, leaf).stream()).toList();
  }

  private List<Entry> ofPop(Transition pop, Domain pushed, int leaf) {
    Step step = new Step(pop.source(), configuration(pushed, leaf), pop.reenter(), false);
    step.explore(Map.of(), -1, -1, new Pruning(pushed, leaf));
    return step.found;
  }

  /**
   * A remembered configuration is tried once for each of its leaves. The other regions only hold a
   * stand-in then, so what is entered in them does not count.
   */
  private record Pruning(Domain remembered, int leaf) {
    static final Pruning NONE = new Pruning(Domain.NOTHING, Tree.ROOT);
  }

  private final class Step {
    final List<Entry> found = new ArrayList<>();
    private final int source;
    private final List<Integer> targets;
    private final boolean reenter;
    private final boolean isStart;
    private final Set<Integer> varied = new HashSet<>();

    Step(int source, List<Integer> targets, boolean reenter, boolean isStart) {
      this.source = source;
      this.targets = targets;
      this.reenter = reenter;
      this.isStart = isStart;
    }

    /**
     * Follows the step with these records, then with each record of the other histories that it
     * meets.
     */
    void explore(
        Map<Integer, List<Integer>> records, int recalled, int remembered, Pruning pruning) {
      List<Integer> empty = new ArrayList<>();
      IntFunction<List<Integer>> standsFor =
          history -> {
            List<Integer> record = records.get(history);
            if (record == null) {
              empty.add(history);
            }
            return record != null ? record : chart.fallback(history);
          };
      Domain domain =
          isStart
              ? Domain.below(tree, Tree.ROOT)
              : ExitSets.domain(tree, source, resolve(targets, standsFor), reenter);
      NavigableSet<Integer> states = EntrySets.entries(chart, domain, targets, standsFor);
      states.removeIf(
          it -> pruning.remembered().exits(tree, it) && !tree.contains(it, pruning.leaf()));
      found.add(new Entry(states, recalled, remembered, List.copyOf(empty)));
      for (int history : isStart ? List.<Integer>of() : empty) {
        if (varied.add(history)) {
          vary(history, records, pruning);
        }
      }
    }

    private void vary(int history, Map<Integer, List<Integer>> records, Pruning pruning) {
      int parent = tree.parent(history);
      Domain below = Domain.below(tree, parent);
      for (int state : recordable(history)) {
        Map<Integer, List<Integer>> more = new HashMap<>(records);
        if (tree.kind(history) == Kind.DEEP_HISTORY) {
          more.put(history, configuration(below, state));
          explore(more, history, state, new Pruning(below, state));
        } else {
          more.put(history, tree.isParallel(parent) ? tree.children(parent) : List.of(state));
          explore(more, history, state, pruning);
        }
      }
    }
  }

  private List<Integer> resolve(List<Integer> targets, IntFunction<List<Integer>> standsFor) {
    List<Integer> states = new ArrayList<>();
    targets.forEach(
        it ->
            states.addAll(
                tree.isHistory(it) ? resolve(standsFor.apply(it), standsFor) : List.of(it)));
    return states;
  }

  /**
   * The leaves of a deep history, or the children of a shallow one, that can be active as its
   * parent exits.
   */
  private List<Integer> recordable(int history) {
    return recordable.computeIfAbsent(
        history,
        unused -> {
          int parent = tree.parent(history);
          List<Transition> leaving =
              chart.transitions().stream()
                  .filter(it -> domains(it).stream().anyMatch(domain -> domain.exits(tree, parent)))
                  .toList();
          return IntStream.rangeClosed(parent + 1, tree.last(parent))
              .filter(
                  it ->
                      tree.kind(history) == Kind.DEEP_HISTORY
                          ? tree.isLeaf(it)
                          : tree.parent(it) == parent)
              .filter(
                  it -> anyRecord || leaving.stream().anyMatch(exit -> mayBeActiveFor(exit, it)))
              .boxed()
              .toList();
        });
  }

  private boolean mayBeActiveFor(Transition transition, int state) {
    int source = transition.source();
    return tree.canCoexist(source, state)
        && transition.in().stream().allMatch(it -> tree.canCoexist(it, state));
  }

  /** All that a transition's domain can be, and perhaps more. */
  private List<Domain> domains(Transition transition) {
    Domain fixed = ExitSets.fixedDomain(tree, transition);
    if (fixed != null) {
      return List.of(fixed);
    }
    int source = transition.source();
    List<Integer> farthest = new ArrayList<>();
    transition
        .targets()
        .forEach(
            it ->
                farthest.addAll(tree.isHistory(it) ? tree.children(tree.parent(it)) : List.of(it)));
    for (Transition push : transition.pop() ? chart.transitions() : List.<Transition>of()) {
      Domain pushed = push.push() ? ExitSets.fixedDomain(tree, push) : null;
      int owner = pushed == null ? tree.includerOf(source) : pushed.container();
      if (push.push() && tree.popSees(source, owner)) {
        farthest.addAll(tree.children(owner));
      }
    }
    int outermost = ExitSets.domain(tree, source, farthest, transition.reenter()).container();
    return tree.outwards(source).stream()
        .filter(it -> it >= outermost && !tree.isLeaf(it))
        .map(it -> Domain.below(tree, it))
        .toList();
  }

  /** Leaves that fill a domain: the given one, and the first of each region that lacks it. */
  private List<Integer> configuration(Domain domain, int leaf) {
    List<Integer> leaves = new ArrayList<>();
    addLeaves(domain.container(), leaf, leaves);
    leaves.removeIf(it -> !domain.exits(tree, it));
    return leaves;
  }

  private void addLeaves(int state, int wanted, List<Integer> leaves) {
    if (tree.isLeaf(state)) {
      leaves.add(state);
    } else if (tree.isParallel(state)) {
      tree.children(state).forEach(region -> addLeaves(region, wanted, leaves));
    } else {
      addLeaves(
          tree.isBelow(wanted, state)
              ? tree.childToward(state, wanted)
              : tree.children(state).get(0),
          wanted,
          leaves);
    }
  }
}
