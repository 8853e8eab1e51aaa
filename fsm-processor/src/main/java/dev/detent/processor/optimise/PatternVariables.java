package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.model.Argument;

/** Has the test for an event's type bind a variable, where guards or actions would need a cast. */
final class PatternVariables extends Rewriter {
  private boolean needsCast;

  private PatternVariables() {}

  static void run(Program program) {
    for (Procedure handler : program.procedures(Role.FIRE_IN)) {
      program.put(handler.withBody(handler.body().stream().map(PatternVariables::bind).toList()));
    }
  }

  private static Op bind(Op op) {
    if (op instanceof OnEvent test
        && test.events().size() == 1
        && test.events().get(0).constant() == null) {
      PatternVariables scan = new PatternVariables();
      scan.block(test.body());
      return new OnEvent(test.events(), scan.needsCast, test.body());
    }
    return op;
  }

  @Override
  protected Value visit(Value value) {
    needsCast |=
        value instanceof UserCall user
            && user.call().arguments().stream().anyMatch(Argument::narrows);
    return super.visit(value);
  }
}
