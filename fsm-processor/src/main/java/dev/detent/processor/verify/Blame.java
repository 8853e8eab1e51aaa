package dev.detent.processor.verify;

import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Narrows a stuck situation down to the states that make it so. */
final class Blame {
  private final Model model;
  private final Graph view;

  /** The resting nodes that are not stuck. */
  private final BitSet free;

  private final Map<Feature, BitSet> freeWith = new HashMap<>();
  private final BitSet activeWhenFree = new BitSet();

  /** A leaf, and which of its own and its ancestors' timers still run. */
  private record Feature(int leaf, BitSet timers) {}

  Blame(Model model, Graph view, BitSet stuck) {
    this.model = model;
    this.view = view;
    free = Bits.minus(view.where(Situation::isResting), stuck);
    for (int node : Bits.members(free)) {
      activeWhenFree.or(view.node(node).active());
      for (Feature feature : features(view.node(node))) {
        freeWith.computeIfAbsent(feature, unused -> new BitSet()).set(node);
      }
    }
  }

  /**
   * As few of a node's leaves as are never all active unless the machine is stuck. A single one
   * gives way to its outermost ancestor of which that is true as well.
   */
  BitSet of(int node) {
    Tree tree = model.tree();
    List<Feature> kept = features(view.node(node));
    List<Feature> leastLikelyFirst = new ArrayList<>(kept);
    Collections.reverse(leastLikelyFirst);
    leastLikelyFirst.sort(Comparator.comparingInt(feature -> suspicion(node, feature.leaf())));
    // If a history or the stack is the cause, no leaves tell the stuck nodes from the free ones.
    BitSet alike = freeWithAll(kept);
    for (Feature feature : leastLikelyFirst) {
      List<Feature> fewer = new ArrayList<>(kept);
      fewer.remove(feature);
      if (!fewer.isEmpty()
          && (alike.isEmpty()
              ? freeWithAll(fewer).isEmpty()
              : suspicion(node, feature.leaf()) < 2)) {
        kept = fewer;
      }
    }
    if (kept.stream().allMatch(feature -> tree.isTerminal(feature.leaf()))) {
      // A region that is done is not at fault. It has left another waiting.
      features(view.node(node)).stream()
          .filter(it -> hasCondition(it.leaf()))
          .findFirst()
          .ifPresent(kept::add);
    }
    if (kept.size() > 1) {
      return Bits.of(kept.stream().map(Feature::leaf).toList());
    }
    int state = kept.get(0).leaf();
    for (int outer = tree.parent(state);
        outer > Tree.ROOT && !activeWhenFree.get(outer);
        outer = tree.parent(outer)) {
      // A region says no more than the leaf in it does.
      state = tree.isParallel(tree.parent(outer)) ? state : outer;
    }
    return Bits.with(Bits.NONE, state);
  }

  private boolean hasCondition(int leaf) {
    return view.slice().follows(leaf)
        && model.chart().node(leaf).transitions().stream().anyMatch(it -> !it.in().isEmpty());
  }

  /** 2 for a leaf that waits for good, 1 for one that can be left, 0 for one that is done. */
  private int suspicion(int node, int leaf) {
    Tree tree = model.tree();
    if (tree.isTerminal(leaf) || !view.slice().follows(leaf)) {
      return 0;
    }
    return view.arcs(node).stream().anyMatch(arc -> arc.edge().exits(tree, leaf)) ? 1 : 2;
  }

  private BitSet freeWithAll(List<Feature> features) {
    BitSet nodes = Bits.copy(free);
    features.forEach(feature -> nodes.and(freeWith.getOrDefault(feature, Bits.NONE)));
    return nodes;
  }

  private List<Feature> features(Situation situation) {
    List<Feature> features = new ArrayList<>();
    for (int leaf : Bits.members(Bits.both(situation.active(), view.slice().leaves()))) {
      BitSet timers = new BitSet();
      model.tree().outwards(leaf).forEach(state -> timers.or(model.timersOf(state)));
      timers.and(situation.timers().running());
      features.add(new Feature(leaf, timers));
    }
    return features;
  }
}
