package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Hook;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Has {@code update} poll right after a state's hooks, while the state is still known. That spares
 * each frame a second switch. With regions, the hooks of all of them have to come first.
 */
final class PollFusion extends Rewriter {
  private final Program program;
  private final Map<Integer, Symbol> polls = new HashMap<>();
  private final Map<Integer, Symbol> fused = new HashMap<>();

  private PollFusion(Program program) {
    this.program = program;
    program.procedures(Role.POLL).forEach(it -> polls.put(it.symbol().subject(), it.symbol()));
  }

  static void run(Program program) {
    // An attempt covers the hooks alone, and the polling is one of its own.
    if (program.lanes() == 1 && !program.chart().takesFailures()) {
      for (Procedure update : program.procedures(Role.UPDATE)) {
        program.put(update.withBody(new PollFusion(program).block(update.body())));
      }
    }
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    into.add(
        op instanceof Switch leaves
            ? new Switch(
                leaves.selector(),
                leaves.cases().stream().map(this::fuse).toList(),
                leaves.otherwise())
            : op);
  }

  private Case fuse(Case leaf) {
    ResolvedChart chart = program.chart();
    // Leaves that have the same hooks and polled transitions above them share a procedure.
    int owner = -1;
    for (int state : chart.tree().outwards(((StateNumber) leaf.labels().get(0)).node())) {
      Symbol poll = polls.get(state);
      if (owner < 0 && (poll != null || chart.node(state).hooks().containsKey(Hook.UPDATE))) {
        owner = state;
      }
      if (poll != null) {
        Symbol both = fused.computeIfAbsent(owner, shared -> define(shared, leaf.body(), poll));
        return new Case(leaf.labels(), List.of(both.run()));
      }
    }
    return leaf;
  }

  private Symbol define(int owner, List<Op> hooks, Symbol poll) {
    List<Op> body = new ArrayList<>(hooks);
    body.add(new If(Primitive.END_HOOKS.call(), List.of(Primitive.END_POLL.run(poll.invoke()))));
    return program.put(Symbol.of(Role.UPDATE_AND_POLL, owner), body, Variable.DELTA_SECONDS);
  }
}
