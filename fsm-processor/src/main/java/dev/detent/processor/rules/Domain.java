package dev.detent.processor.rules;

import dev.detent.processor.model.Tree;

/**
 * What a transition exits: all that is active below a state, in some of its lanes.
 *
 * @param container the innermost state that stays active
 */
public record Domain(int container, long lanes) {
  /** That of a transition without a target. */
  public static final Domain NOTHING = new Domain(Tree.ROOT, 0);

  /** All below a state. */
  public static Domain below(Tree tree, int state) {
    return new Domain(state, tree.lanes(state));
  }

  /** Whether a state exits, if it is active. */
  public boolean exits(Tree tree, int state) {
    return tree.isBelow(state, container) && (tree.lanes(state) & lanes) != 0;
  }
}
