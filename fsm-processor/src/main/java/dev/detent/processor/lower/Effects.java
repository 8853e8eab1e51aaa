package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.CancelTimer;
import dev.detent.processor.lower.Op.StartTimer;
import dev.detent.processor.lower.Value.Gated;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Argument;
import dev.detent.processor.model.Call.Checked;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What blocks may do, through the procedures that they call too. Procedures never recurse. */
public final class Effects {
  private final Program program;
  private final Map<Symbol, Summary> summaries = new HashMap<>();

  /** Answers for the program as it is now. */
  public Effects(Program program) {
    this.program = program;
  }

  public Summary of(Symbol procedure) {
    // Not computeIfAbsent, because summing one procedure up adds those that it calls.
    Summary summary = summaries.get(procedure);
    if (summary == null) {
      summary = of(program.get(procedure).body());
      summaries.put(procedure, summary);
    }
    return summary;
  }

  public Summary of(List<Op> block) {
    Scan scan = new Scan();
    scan.block(block);
    return new Summary(scan.usesMemory, scan.usesEvent, scan.checked);
  }

  /**
   * The effects of one block.
   *
   * @param usesMemory whether it may leave changes to timers, histories or the stack to commit
   * @param usesEvent whether it hands the event to the user or the runtime
   * @param checked what a method that holds it must declare
   */
  public record Summary(boolean usesMemory, boolean usesEvent, Checked checked) {}

  private final class Scan extends Rewriter {
    boolean usesMemory;
    boolean usesEvent;
    Checked checked = Checked.NONE;

    @Override
    protected void visit(Op op, List<Op> into) {
      usesMemory |= op instanceof StartTimer || op instanceof CancelTimer;
      super.visit(op, into);
    }

    @Override
    protected Value visit(Value value) {
      if (value instanceof Invoke invoke) {
        add(of(invoke.procedure()));
      } else if (value instanceof Gated gated) {
        add(of(gated.handler()));
      } else if (value instanceof UserCall user) {
        usesEvent |= user.call().takes(Argument.Source.EVENT);
        mayThrow(user.call().checked());
      } else if (value instanceof RuntimeCall call) {
        Primitive.Effect effect = call.primitive().effect();
        usesMemory |= effect == Primitive.Effect.USES_MEMORY;
        mayThrow(effect == Primitive.Effect.RUNS_USER_CODE ? Checked.THROWABLE : Checked.NONE);
      }
      usesEvent |= value == Variable.EVENT;
      return super.visit(value);
    }

    private void add(Summary callee) {
      usesMemory |= callee.usesMemory();
      usesEvent |= callee.usesEvent();
      mayThrow(callee.checked());
    }

    private void mayThrow(Checked more) {
      checked = checked.compareTo(more) >= 0 ? checked : more;
    }
  }
}
