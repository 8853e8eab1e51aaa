package dev.detent.processor.plan;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the events that concern one lane alone, so that the other regions need not be asked. */
final class Shortcuts {
  /** Testing for more than this would cost more than it saves, or outgrow the method. */
  private static final int MOST_CONSTANTS = 128;

  private static final int MOST_TYPES = 16;

  private Shortcuts() {}

  /** The events of each lane that has some to itself. */
  static Map<Integer, List<EventKind>> byLane(ResolvedChart machine, Company company) {
    Tree tree = machine.tree();
    EventClasses events = machine.eventClasses();
    Map<Integer, List<EventKind>> byLane = new TreeMap<>();
    if (events.known().size() > (machine.events().isEnum() ? MOST_CONSTANTS : MOST_TYPES)) {
      return byLane;
    }
    long[] lanes = new long[events.known().size()];
    // What is mentioned below a state, and what of that lies inside some region.
    List<BitSet> below = new ArrayList<>();
    List<BitSet> inRegions = new ArrayList<>();
    for (int state = Tree.ROOT; state < tree.size(); state++) {
      below.add(new BitSet());
      inRegions.add(new BitSet());
    }
    for (int index = tree.size() - 1; index >= Tree.ROOT; index--) {
      State state = machine.node(index);
      BitSet own = events.covered(state.deferred());
      own.or(events.covered(state.rejected()));
      state.transitions().forEach(transition -> own.or(events.covered(transition.events())));
      for (int atom : own.stream().toArray()) {
        // If one region keeps the event, the leaf of any other may still bring it here.
        lanes[atom] |= inRegions.get(index).get(atom) ? tree.lanes(index) : 1L << tree.lane(index);
      }
      if (index != Tree.ROOT) {
        int parent = tree.parent(index);
        own.or(below.get(index));
        below.get(parent).or(own);
        inRegions.get(parent).or(Company.forks(tree, parent) ? own : inRegions.get(index));
      }
    }
    BitSet shared = company.sharedAtoms(machine.transitions());
    for (int atom = shared.nextClearBit(0);
        atom < lanes.length;
        atom = shared.nextClearBit(atom + 1)) {
      EventKind kind = events.known().get(atom);
      if (Long.bitCount(lanes[atom]) == 1
          && !machine.events().isHidden(kind)
          && events.isSingle(kind)) {
        byLane
            .computeIfAbsent(Long.numberOfTrailingZeros(lanes[atom]), unused -> new ArrayList<>())
            .add(kind);
      }
    }
    return byLane;
  }
}
