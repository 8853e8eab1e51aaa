package dev.detent.processor.rules;

import dev.detent.processor.model.Tree;

/** Which of two transitions gives way when regions choose them for the same step. */
public final class Conflicts {
  private Conflicts() {}

  /** Whether the two would exit the same state. */
  public static boolean exist(Domain one, Domain other) {
    return (one.lanes() & other.lanes()) != 0;
  }

  /** The one chosen first wins a conflict, unless the later one's source lies inside its source. */
  public static boolean laterWins(Tree tree, int earlierSource, int laterSource) {
    return tree.isBelow(laterSource, earlierSource);
  }
}
