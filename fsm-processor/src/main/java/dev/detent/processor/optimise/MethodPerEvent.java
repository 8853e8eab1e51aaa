package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Op.Narrow;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each event of a state that has only one or two a method of its own. JDK 25 inlines at most
 * 35 bytes at a call that gets under a quarter of a switch's traffic, but a method that is so short
 * may in turn inline a long one.
 */
final class MethodPerEvent {
  /** A method of this many tests, which each only call another, stays within 35 bytes. */
  private static final int MOST_TESTS = 2;

  private MethodPerEvent() {}

  static void run(Program program) {
    for (Procedure handler : program.procedures(Role.FIRE_IN)) {
      if (isShort(handler.body())) {
        List<Op> body = new ArrayList<>();
        for (Op op : handler.body()) {
          body.add(op instanceof OnEvent test && canMove(test) ? move(program, handler, test) : op);
        }
        program.put(handler.withBody(body));
      }
    }
  }

  private static boolean isShort(List<Op> body) {
    int tests = 0;
    for (Op op : body) {
      if (op instanceof OnEvent test) {
        tests += test.events().size();
      } else if (!(op instanceof Return)) {
        return false;
      }
    }
    return tests <= MOST_TESTS;
  }

  /** A block can move if it always returns, and is worth moving if it does more than that. */
  private static boolean canMove(OnEvent test) {
    Op last = test.body().get(test.body().size() - 1);
    boolean returns = last instanceof Take || last instanceof Choose || last instanceof Return;
    return returns
        && !(test.body().get(0) instanceof Return)
        && Sizes.of(test) <= SplitMethods.BUDGET;
  }

  private static Op move(Program program, Procedure handler, OnEvent test) {
    List<Op> body = new ArrayList<>(test.body());
    if (test.narrows()) {
      body.add(0, new Narrow(test.events().get(0)));
    }
    Symbol own =
        program.put(
            handler.symbol().forEvents(Role.FIRE_EVENT, test.events()), body, Variable.EVENT);
    return new OnEvent(test.events(), false, List.of(new Return(own.invoke())));
  }
}
