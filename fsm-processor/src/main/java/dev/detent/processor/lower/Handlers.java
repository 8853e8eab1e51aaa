package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Value.EventIs;
import dev.detent.processor.lower.Value.Gated;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers, for one trigger, the procedure of each state that does something about it. */
final class Handlers {
  private final Program program;
  private final Tree tree;
  private final Trigger trigger;
  private final Steps steps;
  private final Map<Integer, Symbol> byState = new HashMap<>();

  Handlers(Program program, Trigger trigger, Steps steps) {
    this.program = program;
    this.tree = program.chart().tree();
    this.trigger = trigger;
    this.steps = steps;
    for (State state : program.chart().rootAndStates()) {
      List<Branch> branches = BranchPlanner.plan(program, state, trigger);
      if (!branches.isEmpty()) {
        byState.put(state.index(), define(state.index(), branches));
      }
    }
  }

  boolean isEmpty() {
    return byState.isEmpty();
  }

  boolean has(int state) {
    return byState.containsKey(state);
  }

  /** The parameters of a handler. */
  List<Variable> parameters() {
    return trigger == Trigger.EVENT ? List.of(Variable.EVENT) : List.of();
  }

  /** The answer of the nearest of a state and its ancestors that has a handler. */
  Value ask(int state) {
    Symbol own = byState.get(state);
    return own != null ? own.invoke() : askAncestors(state);
  }

  private Value askAncestors(int state) {
    int gate = -1;
    // A completion is for its own state alone.
    for (int outer = trigger == Trigger.DONE ? -1 : tree.parent(state);
        outer >= Tree.ROOT;
        outer = tree.parent(outer)) {
      gate = tree.forks(outer) ? outer : gate;
      Symbol handler = byState.get(outer);
      if (handler != null) {
        return gate < 0 ? handler.invoke() : new Gated(state, gate, handler);
      }
    }
    return Literal.UNHANDLED;
  }

  private Symbol define(int state, List<Branch> branches) {
    List<Op> body = new ArrayList<>();
    for (Branch branch : branches) {
      List<Op> ops = lower(state, branch);
      body.addAll(
          branch.events().isEmpty() ? ops : List.of(new OnEvent(branch.events(), false, ops)));
    }
    Branch last = branches.get(branches.size() - 1);
    if (!last.events().isEmpty() || last.ending() == Branch.Ending.NEXT) {
      body.add(new Return(askAncestors(state)));
    }
    Role role =
        switch (trigger) {
          case EVENT -> Role.FIRE_IN;
          case WHEN -> Role.WHEN_IN;
          case POLLED -> Role.POLL;
          case DONE -> Role.DONE;
          case AFTER, ERROR ->
              throw new IllegalArgumentException(
                  trigger + " is not for the active leaves to choose");
        };
    return program.put(new Procedure(Symbol.of(role, state), parameters(), body));
  }

  private List<Op> lower(int state, Branch branch) {
    List<Op> ops = new ArrayList<>();
    branch
        .choices()
        .forEach(choice -> ops.addAll(branch.tried().attempt(choice, steps, EventIs::new)));
    switch (branch.ending()) {
      case TAKEN, NEXT -> {}
      case DEFER -> ops.add(new Return(Literal.DEFERRED));
      case REFUSE -> ops.add(new Return(Literal.REFUSED));
      case ASK_OR_REFUSE -> ops.add(new Return(Primitive.OR_REFUSED.call(askAncestors(state))));
    }
    return ops;
  }
}
