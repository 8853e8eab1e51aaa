package dev.detent.processor.optimise;

import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.UserCall;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Moves procedures into inner classes when the machine's own class is full: a class file holds at
 * most 65,535 constants.
 */
final class SplitClass extends Rewriter {
  /** The methods that one class may define or call. Each takes about three constants. */
  private static final int BUDGET = 6000;

  private final Set<Object> mentioned = new HashSet<>();

  private SplitClass() {}

  static void run(Program program) {
    SplitClass current = new SplitClass();
    int part = 0;
    for (Procedure procedure : program.procedures()) {
      if (!procedure.role().overrides()) {
        if (current.mentioned.size() > BUDGET) {
          current = new SplitClass();
          part++;
        }
        current.mentioned.add(procedure.symbol());
        current.block(procedure.body());
        program.moveToPart(procedure.symbol(), part);
      }
    }
  }

  @Override
  protected Value visit(Value value) {
    if (value instanceof Invoke invoke) {
      mentioned.add(invoke.procedure());
    } else if (value instanceof UserCall user) {
      mentioned.add(List.of(user.call().receiver(), user.call().name()));
    }
    return super.visit(value);
  }
}
