package dev.detent.processor.release;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Storage;
import dev.detent.processor.verify.Verifier;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The step from a released chart to the current one. Each has node indexes of its own, and only ids
 * connect them: the <em>heir</em> of a released node is the current one that answers to its id.
 */
final class Upgrade {
  /** The heir of a node whose id the current chart lacks. */
  static final int GONE = -1;

  final ResolvedChart released;
  final ResolvedChart current;
  final Verifier releasedVerifier;

  /** What the release can have stored. */
  final Storage storage;

  private final Set<Integer> migratedIds;
  private final int[] heirs;

  Upgrade(ResolvedChart released, ResolvedChart current, Set<Integer> migratedIds) {
    this(released, new Verifier(released), current, migratedIds);
  }

  private Upgrade(
      ResolvedChart released, Verifier verifier, ResolvedChart current, Set<Integer> migratedIds) {
    this.released = released;
    releasedVerifier = verifier;
    storage = new Storage(verifier);
    this.current = current;
    this.migratedIds = migratedIds;
    Map<Integer, Integer> states = new HashMap<>();
    Map<Integer, Integer> histories = new HashMap<>();
    for (State node : current.nodes()) {
      (current.tree().isHistory(node.index()) ? histories : states).put(node.id(), node.index());
      node.formerIds().forEach(id -> states.put(id, node.index()));
    }
    heirs =
        released.nodes().stream()
            .mapToInt(
                node ->
                    (released.tree().isHistory(node.index()) ? histories : states)
                        .getOrDefault(node.id(), GONE))
            .toArray();
  }

  Upgrade withMigrated(Set<Integer> ids) {
    return new Upgrade(released, releasedVerifier, current, ids);
  }

  int heir(int releasedNode) {
    return heirs[releasedNode];
  }

  /** Whether the heir of a released state is the given current state, or lies inside it. */
  boolean comesBackIn(int releasedState, int currentState) {
    return heirs[releasedState] != GONE
        && current.tree().contains(currentState, heirs[releasedState]);
  }

  boolean isMigrated(int id) {
    return migratedIds.contains(id);
  }

  /** Whether {@code @Migrated} lists a released node, or a removed state that held it. */
  boolean isNodeMigrated(int releasedNode) {
    return released.tree().outwards(releasedNode).stream()
        .anyMatch(
            node ->
                (node == releasedNode || (heirs[node] == GONE && heirs[releasedNode] == GONE))
                    && isMigrated(released.node(node).id()));
  }

  /** The released states that pass a test. */
  BitSet states(IntPredicate test) {
    BitSet found = new BitSet();
    IntStream.range(Tree.ROOT, released.tree().size()).filter(test).forEach(found::set);
    return found;
  }

  BitSet leavesOf(int releasedState) {
    Tree tree = released.tree();
    return states(state -> tree.isLeaf(state) && tree.contains(releasedState, state));
  }

  /**
   * The active leaves with which a released state was active, and its heir would not be. Leaves
   * that are gone or migrated are left to the checks of the leaves.
   */
  StatePattern leftBehind(int releasedState) {
    BitSet own = leavesOf(releasedState);
    BitSet fine =
        states(
            state ->
                released.tree().isLeaf(state)
                    && (comesBackIn(state, heirs[releasedState])
                        || (own.get(state) && (heirs[state] == GONE || isNodeMigrated(state)))));
    return new StatePattern(List.of(own), fine);
  }

  /** The heir of a released node, or else that of its nearest ancestor that has one. */
  int nearestHeir(int releasedNode) {
    int node = releasedNode;
    while (heirs[node] == GONE) {
      node = released.tree().parent(node);
    }
    return heirs[node];
  }

  /** Such as {@code Packing (id 7)}. */
  String releasedName(int node) {
    return describe(released, node);
  }

  String currentName(int node) {
    return describe(current, node);
  }

  List<String> releasedNames(BitSet nodes) {
    return nodes.stream().mapToObj(this::releasedName).toList();
  }

  private static String describe(ResolvedChart chart, int node) {
    return chart.nameOf(node) + (node == Tree.ROOT ? "" : " (id " + chart.node(node).id() + ")");
  }
}
