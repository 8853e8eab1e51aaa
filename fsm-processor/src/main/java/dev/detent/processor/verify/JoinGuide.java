package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.rules.Completions;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Steers a search towards completing many regions. Trying every order in which they could do so
 * would take exponential time.
 */
final class JoinGuide {
  private final Model model;

  /** For each state of those regions, how many transitions it is from a terminal state. */
  private final Map<Integer, Integer> distances = new HashMap<>();

  private final BitSet leaves = new BitSet();

  JoinGuide(Model model) {
    this.model = model;
  }

  void add(int region) {
    Tree tree = model.tree();
    int far = tree.last(region) - region + 1;
    for (int state = region; state <= tree.last(region); state++) {
      distances.put(state, isEnd(state, region) ? 0 : far);
      leaves.set(state, tree.isLeaf(state));
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int state = tree.last(region); state > region; state--) {
        int best = Math.min(distance(state), nextDistance(state, region));
        changed |= best < distance(state);
        distances.put(state, best);
      }
    }
  }

  private boolean isEnd(int state, int region) {
    return model.tree().isTerminal(state)
        && Completions.completable(model.tree(), state).contains(region);
  }

  private int nextDistance(int state, int region) {
    Tree tree = model.tree();
    int best = Integer.MAX_VALUE;
    for (int child : tree.children(state)) {
      best = model.defaultEntry(state).get(child) ? Math.min(best, distance(child)) : best;
    }
    for (int source = state; source >= region; source = tree.parent(source)) {
      for (Transition transition : model.chart().node(source).transitions()) {
        for (int target : transition.targets()) {
          int entered = tree.isHistory(target) ? tree.parent(target) : target;
          best = tree.isBelow(entered, region) ? Math.min(best, 1 + distance(entered)) : best;
        }
      }
    }
    return best;
  }

  private int distance(int state) {
    return distances.getOrDefault(state, 0);
  }

  int estimate(Situation situation) {
    int sum = 0;
    if (leaves.intersects(situation.active())) {
      for (int leaf : Bits.members(Bits.both(leaves, situation.active()))) {
        sum += distance(leaf);
      }
    }
    return sum;
  }
}
