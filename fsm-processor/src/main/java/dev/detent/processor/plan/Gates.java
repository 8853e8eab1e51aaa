package dev.detent.processor.plan;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;

/**
 * Sees to it that the handlers above several regions are asked once. Usually the first region lets
 * through all that they could want, and the others never ask. Where it may keep some of that, a
 * gate lets through whichever region comes first.
 */
public final class Gates {
  /** The way to an ancestor has no gate. */
  public static final int OPEN = -1;

  /** An earlier region has asked the ancestor already, if there was any point. */
  public static final int SHUT = -2;

  private final Tree tree;

  /** The forks whose first region may keep something from them or their ancestors. */
  private final BitSet contested = new BitSet();

  Gates(ResolvedChart machine, Company company, Trigger trigger) {
    tree = machine.tree();
    BitSet[] outwards = Company.sets(tree);
    BitSet[] inwards = Company.sets(tree);
    for (State state : machine.rootAndStates()) {
      BitSet own = inwards[state.index()];
      state.transitions(trigger).forEach(each -> own.or(company.causes(trigger, each.events())));
      if (trigger == Trigger.EVENT) {
        own.or(company.causes(trigger, state.deferred()));
        own.or(company.causes(trigger, state.rejected()));
      }
      outwards[state.index()].or(own);
      if (state.index() != Tree.ROOT) {
        outwards[state.index()].or(outwards[tree.parent(state.index())]);
      }
    }
    for (int state = tree.size() - 1; state > Tree.ROOT; state--) {
      int parent = tree.parent(state);
      inwards[parent].or(inwards[state]);
      if (Company.forks(tree, parent) && tree.lane(state) == tree.lane(parent)) {
        contested.set(parent, inwards[state].intersects(outwards[parent]));
      }
    }
  }

  /**
   * What lies on the way from a state to an ancestor: {@link #OPEN}, {@link #SHUT}, or a lane that
   * stands for the outermost gate.
   */
  public int between(int state, int ancestor) {
    int gate = OPEN;
    for (int inner = state; inner != ancestor; inner = tree.parent(inner)) {
      int parent = tree.parent(inner);
      if (contested.get(parent)) {
        gate = tree.lane(tree.children(parent).get(1));
      } else if (tree.lane(inner) != tree.lane(parent)) {
        return SHUT;
      }
    }
    return gate;
  }
}
