package dev.detent.processor.verify;

import dev.detent.processor.model.Tree;
import dev.detent.processor.rules.Completions;
import java.util.BitSet;
import java.util.List;

/**
 * The part of a chart that one search follows: all but some hidden regions.
 *
 * <p>A hidden region counts as a leaf, and may do at any time whatever its transitions could ever
 * do to the rest. So every run of the machine is a run of the slice, and what the slice cannot do
 * is proved impossible. A run of the slice is a real one if no step of it relied on a hidden
 * region.
 */
final class Slice {
  private final Model model;
  private final BitSet shown;
  private final BitSet hidden = new BitSet();
  private final BitSet visible = new BitSet();
  private final BitSet leaves;
  private final BitSet joins = new BitSet();

  private Slice(Model model, BitSet shown) {
    this.model = model;
    this.shown = shown;
    Tree tree = model.tree();
    visible.set(0, tree.size());
    for (int region : Bits.members(Bits.minus(model.regions().all(), shown))) {
      if (visible.get(region)) {
        hidden.set(region);
        visible.clear(region + 1, tree.last(region) + 1);
        for (int outer = tree.parent(region);
            outer >= Tree.ROOT && tree.isParallel(outer);
            outer = tree.parent(outer)) {
          joins.set(outer, outer == Tree.ROOT || model.hasOnDone(outer));
        }
      }
    }
    leaves = Bits.both(model.leaves(), visible);
    leaves.or(hidden);
  }

  static Slice whole(Model model) {
    return new Slice(model, model.regions().all());
  }

  /** The smallest slice that follows these states. */
  static Slice around(Model model, BitSet states) {
    Regions regions = model.regions();
    return new Slice(model, regions.holding(Bits.union(states, regions.essential())));
  }

  Slice showing(BitSet regions) {
    return around(model, Bits.union(shown, regions));
  }

  /** The regions that it follows. They identify the slice. */
  BitSet shown() {
    return shown;
  }

  /** The outermost regions that it leaves out. */
  BitSet hidden() {
    return hidden;
  }

  /** The states that its situations can hold: the hidden regions, but nothing inside them. */
  BitSet visible() {
    return visible;
  }

  /** Whether the hooks, timers and transitions of a state are followed. */
  boolean follows(int state) {
    return visible.get(state) && !hidden.get(state);
  }

  /** The visible leaves and the hidden regions. */
  BitSet leaves() {
    return leaves;
  }

  /** The parallel states whose completion matters, and depends on a hidden region. */
  BitSet joins() {
    return joins;
  }

  /** The state if it is visible, or else the hidden region that holds it. */
  int standIn(int state) {
    return visible.get(state) ? state : hidden.previousSetBit(state);
  }

  List<Integer> standIns(List<Integer> states) {
    return states.stream().map(this::standIn).distinct().toList();
  }

  boolean mayBeComplete(int state, BitSet active) {
    return active.get(state)
        && Completions.isComplete(model.tree(), state, inner -> active.get(standIn(inner)));
  }

  BitSet hiddenBelow(int state, BitSet active) {
    BitSet regions = Bits.both(hidden, active);
    regions.clear(0, state);
    regions.clear(model.tree().last(state) + 1, model.tree().size());
    return regions;
  }
}
