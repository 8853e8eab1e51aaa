package dev.detent.processor.release;

import dev.detent.processor.model.Tree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A test of a stored list of released states, such as the active leaves or what a history
 * remembers.
 *
 * @param someOf the list has a state of each of these sets, which are few
 * @param noneOf and none of these
 */
record StatePattern(List<BitSet> someOf, BitSet noneOf) {
  static StatePattern having(int state) {
    BitSet one = new BitSet();
    one.set(state);
    return havingAny(one);
  }

  static StatePattern havingAny(BitSet states) {
    return new StatePattern(List.of(states), new BitSet());
  }

  StatePattern without(BitSet states) {
    BitSet more = (BitSet) noneOf.clone();
    more.or(states);
    return new StatePattern(someOf, more);
  }

  boolean matches(BitSet listed) {
    return !listed.intersects(noneOf) && someOf.stream().allMatch(listed::intersects);
  }

  /** The states that the answer depends on. */
  BitSet states() {
    BitSet all = (BitSet) noneOf.clone();
    someOf.forEach(all::or);
    return all;
  }

  /** For each set in {@link #someOf}, the first of its states in a list that matches. */
  BitSet culprits(BitSet listed) {
    BitSet found = new BitSet();
    someOf.forEach(set -> set.stream().filter(listed::get).limit(1).forEach(found::set));
    return found;
  }

  /** A list that matches, if the shape of the chart allows one. It may be out of reach. */
  Optional<BitSet> example(Tree tree, StoredList list) {
    int allSets = (1 << someOf.size()) - 1;
    return Optional.ofNullable(examples(tree, list, list.top()).get(allSets));
  }

  /** A list for the part below a state, for each choice of the sets that it can have a state of. */
  private Map<Integer, BitSet> examples(Tree tree, StoredList list, int state) {
    Map<Integer, BitSet> found = new HashMap<>();
    if (list.candidates().get(state)) {
      if (!noneOf.get(state)) {
        found.put(setsHolding(state), having(state).states());
      }
    } else if (!tree.isParallel(state)) {
      for (int child : tree.children(state)) {
        examples(tree, list, child).forEach(found::putIfAbsent);
      }
    } else {
      found.put(0, new BitSet());
      for (int region : tree.children(state)) {
        Map<Integer, BitSet> ofRegion = examples(tree, list, region);
        if (state == list.top() && list.mayOmitRegions()) {
          ofRegion.putIfAbsent(0, new BitSet());
        }
        found = combine(found, ofRegion);
      }
    }
    return found;
  }

  private int setsHolding(int state) {
    int sets = 0;
    for (int i = 0; i < someOf.size(); i++) {
      sets |= someOf.get(i).get(state) ? 1 << i : 0;
    }
    return sets;
  }

  private static Map<Integer, BitSet> combine(Map<Integer, BitSet> a, Map<Integer, BitSet> b) {
    Map<Integer, BitSet> both = new HashMap<>();
    a.forEach(
        (setsOfA, listOfA) ->
            b.forEach(
                (setsOfB, listOfB) -> {
                  BitSet union = (BitSet) listOfA.clone();
                  union.or(listOfB);
                  both.putIfAbsent(setsOfA | setsOfB, union);
                }));
    return both;
  }
}
