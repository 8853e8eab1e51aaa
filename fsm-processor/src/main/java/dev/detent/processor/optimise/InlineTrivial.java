package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Enter;
import dev.detent.processor.lower.Op.Exit;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replaces the calls of an entry or exit that only marks its state by that one operation. */
final class InlineTrivial extends Rewriter {
  private final Tree tree;
  private final Map<Symbol, List<Op>> trivial = new HashMap<>();

  private InlineTrivial(Tree tree) {
    this.tree = tree;
  }

  static void run(Program program) {
    InlineTrivial pass = new InlineTrivial(program.chart().tree());
    for (Procedure procedure : program.procedures()) {
      if ((procedure.role() == Role.ENTER || procedure.role() == Role.EXIT)
          && procedure.body().stream().allMatch(op -> op instanceof Enter || op instanceof Exit)) {
        pass.trivial.put(procedure.symbol(), procedure.body());
        program.remove(procedure.symbol());
      }
    }
    pass.rewrite(program);
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (op instanceof Run run && run.call() instanceof Invoke invoke) {
      into.addAll(trivial.getOrDefault(invoke.procedure(), List.of(op)));
    } else if (op instanceof Switch states && states.selector() == Variable.STATE) {
      List<Case> cases =
          states.cases().stream()
              .map(each -> withoutConstant(new Case(each.labels(), block(each.body()))))
              .toList();
      into.add(new Switch(states.selector(), cases, states.otherwise()));
    } else {
      super.visit(op, into);
    }
  }

  /** Where the state is in a variable anyway, using that lets siblings share a case. */
  private Case withoutConstant(Case each) {
    Op only = each.body().get(0);
    if (only instanceof Enter) {
      return new Case(each.labels(), List.of(Primitive.ENTER.run(Variable.STATE)));
    }
    if (only instanceof Exit exit) {
      Value parent = new StateNumber(tree.parent(exit.state()));
      return new Case(each.labels(), List.of(Primitive.EXIT.run(Variable.STATE, parent)));
    }
    return each;
  }
}
