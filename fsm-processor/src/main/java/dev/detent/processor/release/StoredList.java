package dev.detent.processor.release;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Tree;
import dev.detent.processor.verify.Resting;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One of the lists of states in a snapshot of the released chart.
 *
 * @param owner the root, the history, or the state that a stack entry belongs to
 * @param top the state that everything listed lies inside
 * @param candidates the states that it can list
 */
record StoredList(Place place, int owner, int top, BitSet candidates) {
  enum Place {
    ACTIVE,
    HISTORY,
    STACK
  }

  static StoredList active(Upgrade upgrade) {
    return new StoredList(Place.ACTIVE, Tree.ROOT, Tree.ROOT, upgrade.leavesOf(Tree.ROOT));
  }

  static StoredList history(Upgrade upgrade, int history) {
    Tree tree = upgrade.released.tree();
    int parent = tree.parent(history);
    return new StoredList(
        Place.HISTORY,
        history,
        parent,
        tree.kind(history) == Kind.DEEP_HISTORY
            ? upgrade.leavesOf(parent)
            : upgrade.states(state -> tree.parent(state) == parent));
  }

  static StoredList stack(Upgrade upgrade, int owner) {
    return new StoredList(Place.STACK, owner, owner, upgrade.leavesOf(owner));
  }

  /** A push from a parallel state remembers only the regions that it exits. */
  boolean mayOmitRegions() {
    return place == Place.STACK;
  }

  /** The lists of this sort in a situation. */
  Stream<BitSet> in(Resting situation) {
    if (place == Place.ACTIVE) {
      BitSet leaves = (BitSet) situation.active().clone();
      leaves.and(candidates);
      return Stream.of(leaves);
    }
    if (situation.finished()) {
      return Stream.empty();
    }
    return place == Place.HISTORY
        ? Stream.ofNullable(situation.history().get(owner)).map(StoredList::bits)
        : situation.stack().stream()
            .filter(entry -> entry.owner() == owner)
            .map(entry -> bits(entry.leaves()));
  }

  /**
   * Looks for a situation that passes a test.
   *
   * @param about the states that the test reads
   * @param needed it passes only if this list has one of these
   */
  Evidence find(Upgrade upgrade, BitSet about, BitSet needed, Predicate<Resting> test) {
    BitSet states = (BitSet) about.clone();
    states.set(top);
    return Evidence.of(
        place == Place.ACTIVE
            ? upgrade.storage.find(states, test)
            : upgrade.storage.findRemembering(states, needed, test));
  }

  /** Such as {@code a machine whose history Last (id 20) remembers Packing (id 7)}. */
  String describe(Upgrade upgrade, String states) {
    return switch (place) {
      case ACTIVE -> "a machine in " + states;
      case HISTORY ->
          "a machine whose history " + upgrade.releasedName(owner) + " remembers " + states;
      case STACK -> "a machine that has pushed " + states;
    };
  }

  static BitSet bits(List<Integer> states) {
    BitSet bits = new BitSet();
    states.forEach(bits::set);
    return bits;
  }
}
