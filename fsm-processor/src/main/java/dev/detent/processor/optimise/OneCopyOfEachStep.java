package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a step a method of its own if several events lead to it by different tests, so that it is
 * read, and a breakpoint is set, in one place.
 */
final class OneCopyOfEachStep extends Rewriter {
  private final Program program;
  private final BitSet seen = new BitSet();
  private final BitSet repeated = new BitSet();
  private final Map<Integer, Symbol> steps = new HashMap<>();
  private boolean counting = true;

  private OneCopyOfEachStep(Program program) {
    this.program = program;
  }

  static void run(Program program) {
    OneCopyOfEachStep pass = new OneCopyOfEachStep(program);
    List<Procedure> handlers = new ArrayList<>(program.procedures(Role.FIRE_IN));
    handlers.addAll(program.procedures(Role.FIRE_EVENT));
    handlers.forEach(handler -> pass.block(handler.body()));
    pass.counting = false;
    if (!pass.repeated.isEmpty()) {
      handlers.forEach(handler -> program.put(handler.withBody(pass.block(handler.body()))));
    }
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (!(op instanceof Take take)) {
      super.visit(op, into);
      return;
    }
    int index = take.transition().index();
    if (counting) {
      repeated.set(index, seen.get(index));
      seen.set(index);
    }
    if (counting || !repeated.get(index)) {
      into.add(op);
    } else {
      Symbol step =
          steps.computeIfAbsent(
              index,
              unused ->
                  program.put(
                      Symbol.of(Role.STEP, take.transition()), List.of(op), Variable.EVENT));
      into.add(new Return(step.invoke()));
    }
  }
}
