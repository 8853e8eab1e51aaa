package dev.detent.processor.optimise;

import dev.detent.processor.lower.Effects;
import dev.detent.processor.lower.MemoryUse;
import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Commit;
import dev.detent.processor.lower.Op.Extent;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import java.util.List;

/** Has a step that changes one lane, and no timer, history or stack, commit that lane alone. */
final class NarrowCommits extends Rewriter {
  private final MemoryUse memory;
  private final Effects effects;

  /** Whether the step that is being visited may have changed the memory. */
  private boolean usesMemory;

  private NarrowCommits(Program program) {
    memory = program.memory();
    effects = new Effects(program);
    usesMemory = memory.isNeeded();
  }

  static void run(Program program) {
    new NarrowCommits(program).rewrite(program);
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (op instanceof Take take && memory.isNeeded()) {
      usesMemory =
          memory.defers()
              || take.transition().timer() != null
              || effects.of(take.body()).usesMemory();
      super.visit(op, into);
      usesMemory = true;
    } else if (op instanceof Commit commit
        && commit.extent() == Extent.ALL
        && Long.bitCount(commit.lanes()) == 1
        && !usesMemory) {
      int lane = Long.numberOfTrailingZeros(commit.lanes());
      if (lane > 0) {
        into.add(LaneFields.keep(lane));
      }
      into.add(new Commit(Extent.FIRST_LANE, commit.lanes()));
    } else {
      super.visit(op, into);
    }
  }
}
