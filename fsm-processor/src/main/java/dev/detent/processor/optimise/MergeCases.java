package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.Literal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Joins the cases of a switch that do the same, and drops those that do what the default does. A
 * procedure that is then left with nothing to say goes too.
 */
final class MergeCases {
  private static final List<Op> UNHANDLED = List.of(new Return(Literal.UNHANDLED));

  private MergeCases() {}

  static void run(Program program) {
    Set<Symbol> dropped = new HashSet<>();
    for (Procedure procedure : program.procedures()) {
      // A switch stands only at the top of a procedure, and lanes come before what asks them.
      List<Op> body = new ArrayList<>();
      for (Op op : procedure.body()) {
        if (op instanceof Switch choice) {
          body.addAll(merge(choice));
        } else if (op instanceof AskLanes ask) {
          List<Value> answers = new ArrayList<>(ask.answers());
          answers.removeIf(it -> it instanceof Invoke lane && dropped.contains(lane.procedure()));
          body.add(new AskLanes(answers, ask.shares()));
        } else {
          body.add(op);
        }
      }
      if (saysNothing(procedure.role(), body)) {
        dropped.add(procedure.symbol());
        program.remove(procedure.symbol());
      } else {
        program.put(procedure.withBody(body));
      }
    }
  }

  static List<Op> merge(Switch choice) {
    Map<List<Op>, List<Value>> labels = new LinkedHashMap<>();
    for (Case each : choice.cases()) {
      labels.computeIfAbsent(each.body(), unused -> new ArrayList<>()).addAll(each.labels());
    }
    labels.remove(choice.otherwise());
    List<Case> cases = new ArrayList<>();
    labels.forEach((body, shared) -> cases.add(new Case(shared, body)));
    return cases.isEmpty()
        ? choice.otherwise()
        : List.of(new Switch(choice.selector(), cases, choice.otherwise()));
  }

  private static boolean saysNothing(Role role, List<Op> body) {
    return switch (role) {
      case IN_LANE -> body.equals(UNHANDLED);
      // The runtime's own version does what the default case did.
      case ENTER_ANY, EXIT_ANY -> !(body.get(0) instanceof Switch);
      case EXIT_ROOT -> body.isEmpty();
      default -> false;
    };
  }
}
