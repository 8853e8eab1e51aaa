package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Op.Declare;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.EventIs;
import dev.detent.processor.lower.Value.Gated;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.model.Argument;
import java.util.List;

/** Estimates the bytes of bytecode that operations compile to, erring on the high side. */
final class Sizes extends Rewriter {
  /** A compiler may lay a switch out as a table that is only a fifth full. */
  static final int LABEL = 20;

  /** A jump, a store or a return; or a load of a constant, a variable or a field. */
  private static final int INSTRUCTION = 4;

  private static final int CALL = 9;

  /** A load, and perhaps a test and a cast. */
  private static final int USER_ARGUMENT = 8;

  private static final int EVENT_ARGUMENT = 20;

  private int bytes;

  private Sizes() {}

  static int of(Op op) {
    return of(List.of(op));
  }

  static int of(List<Op> ops) {
    Sizes sizes = new Sizes();
    sizes.block(ops);
    return sizes.bytes;
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (op instanceof OnEvent test) {
      bytes += LABEL * test.events().size();
    } else if (op instanceof Switch choice) {
      bytes += LABEL;
      choice.cases().forEach(each -> bytes += LABEL * each.labels().size());
    } else if (op instanceof AskLanes ask) {
      bytes += 2 * CALL * ask.answers().size();
    } else if (op instanceof If
        || op instanceof Return
        || op instanceof Declare
        || op instanceof Assign) {
      bytes += INSTRUCTION;
    } else if (!(op instanceof Run || op instanceof Take)) {
      bytes += CALL + INSTRUCTION;
    }
    super.visit(op, into);
  }

  @Override
  protected Value visit(Value value) {
    if (value instanceof UserCall user) {
      bytes += CALL;
      for (Argument argument : user.call().arguments()) {
        bytes +=
            argument.narrows() || user.call().raises() != null ? EVENT_ARGUMENT : USER_ARGUMENT;
      }
    } else if (value instanceof EventIs test) {
      bytes += LABEL * test.kinds().size();
    } else if (value instanceof Value.FailureIs test) {
      bytes += LABEL * test.kinds().size();
    } else if (value instanceof Gated) {
      bytes += 3 * CALL;
    } else if (value instanceof Invoke || value instanceof RuntimeCall) {
      bytes += CALL + 1;
    } else {
      bytes += INSTRUCTION;
    }
    return super.visit(value);
  }
}
