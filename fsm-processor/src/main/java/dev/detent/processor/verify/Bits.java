package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Operations that leave their arguments alone, so that situations can share sets. */
final class Bits {
  /** Shared, so never to be changed. */
  static final BitSet NONE = new BitSet();

  private Bits() {}

  static BitSet of(Collection<Integer> members) {
    BitSet set = new BitSet();
    members.forEach(set::set);
    return set;
  }

  static BitSet copy(BitSet set) {
    BitSet copy = new BitSet();
    copy.or(set);
    return copy;
  }

  static BitSet with(BitSet set, int member) {
    BitSet result = copy(set);
    result.set(member);
    return result;
  }

  static BitSet without(BitSet set, int member) {
    BitSet result = copy(set);
    result.clear(member);
    return result;
  }

  static BitSet union(BitSet one, BitSet other) {
    BitSet result = copy(one);
    result.or(other);
    return result;
  }

  static BitSet both(BitSet one, BitSet other) {
    BitSet result = copy(one);
    result.and(other);
    return result;
  }

  static BitSet minus(BitSet one, BitSet other) {
    BitSet result = copy(one);
    result.andNot(other);
    return result;
  }

  static boolean containsAll(BitSet set, BitSet members) {
    for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
      if (!set.get(i)) {
        return false;
      }
    }
    return true;
  }

  /** The members in ascending order. */
  static int[] members(BitSet set) {
    int[] members = new int[set.cardinality()];
    for (int i = 0, member = -1; i < members.length; i++) {
      member = set.nextSetBit(member + 1);
      members[i] = member;
    }
    return members;
  }

  static List<Integer> list(BitSet set) {
    return set.stream().boxed().toList();
  }
}
