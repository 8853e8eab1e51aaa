package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.TimerNumber;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.List;

/** Lowers the switches that lead from a trigger to the handlers of the active states. */
final class Selections {
  private static final List<Op> UNHANDLED = List.of(new Return(Literal.UNHANDLED));

  private final Program program;
  private final ResolvedChart chart;
  private final Tree tree;
  private final Steps steps;

  Selections(Program program, Steps steps) {
    this.program = program;
    this.chart = program.chart();
    this.tree = chart.tree();
    this.steps = steps;
  }

  void lower() {
    select(Trigger.EVENT, Role.DISPATCH);
    select(Trigger.WHEN, Role.TAKE_EVENTLESS);
    select(Trigger.POLLED, Role.TAKE_POLLED);
    takeDone();
    takeTimer();
    takePart();
    switchOn(
        Role.TARGET_OF,
        steps.decisions().ofSharedSteps(),
        List.of(),
        Variable.TRANSITION,
        Variable.EVENT);
  }

  private void select(Trigger trigger, Role role) {
    Handlers handlers = new Handlers(program, trigger, steps);
    if (handlers.isEmpty()) {
      return;
    }
    Symbol symbol = Symbol.of(role);
    if (program.lanes() == 1) {
      program.put(new Procedure(symbol, handlers.parameters(), lane(0, trigger, handlers)));
      return;
    }
    List<Value> answers = new ArrayList<>();
    for (int lane = 0; lane < program.lanes(); lane++) {
      Symbol part = symbol.part(Role.IN_LANE, lane);
      program.put(new Procedure(part, handlers.parameters(), lane(lane, trigger, handlers)));
      answers.add(part.invoke());
    }
    boolean shares =
        chart.transitions().stream()
            .anyMatch(it -> it.trigger() == trigger && program.rivals().mayShare(it));
    Value result =
        shares
            ? new Conditional(
                Primitive.HAS_CHOSEN.call(),
                Primitive.TAKE_CHOSEN.call(Variable.EVENT),
                Variable.OUTCOME)
            : Variable.OUTCOME;
    program.put(
        new Procedure(
            symbol,
            handlers.parameters(),
            List.of(
                Primitive.BEGIN_SELECTION.run(),
                new AskLanes(answers, shares),
                new Return(result))));
  }

  private List<Op> lane(int lane, Trigger trigger, Handlers handlers) {
    List<Case> cases = new ArrayList<>();
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      // A state with children is innermost only in mid-step, when an action may call canFire.
      if (tree.lane(state) == lane && (tree.isLeaf(state) || trigger == Trigger.EVENT)) {
        cases.add(new Case(new StateNumber(state), new Return(handlers.ask(state))));
      }
    }
    List<Op> otherwise = lane == 0 ? List.of(new Return(handlers.ask(Tree.ROOT))) : UNHANDLED;
    return List.of(new Switch(new ActiveIn(lane), cases, otherwise));
  }

  private void takeDone() {
    Handlers handlers = new Handlers(program, Trigger.DONE, steps);
    List<Case> cases = new ArrayList<>();
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      if (handlers.has(state)) {
        cases.add(new Case(new StateNumber(state), new Return(handlers.ask(state))));
      }
    }
    switchOn(Role.TAKE_DONE, cases, UNHANDLED, Variable.STATE);
  }

  private void takeTimer() {
    List<Case> cases = new ArrayList<>();
    for (Transition timer : chart.timers()) {
      Choice choice = chart.choiceOf(timer);
      List<Op> body = new ArrayList<>(steps.attempt(choice));
      if (!choice.certain()) {
        body.addAll(Steps.repeat(timer));
        body.add(new Return(Literal.REFUSED));
      }
      Symbol timeout = program.put(Symbol.of(Role.TIMEOUT, timer), body);
      cases.add(new Case(new TimerNumber(timer), new Return(timeout.invoke())));
    }
    switchOn(Role.TAKE_TIMER, cases, UNHANDLED, Variable.TIMER);
  }

  private void takePart() {
    List<Case> cases = new ArrayList<>();
    for (Transition transition : chart.transitions()) {
      Symbol parts = steps.sharedParts(transition);
      if (parts != null) {
        cases.add(new Case(new TransitionNumber(transition), parts.run()));
      }
    }
    switchOn(Role.TAKE_PART, cases, List.of(), Variable.TRANSITION, Variable.PART, Variable.EVENT);
  }

  /** A procedure that switches on its first parameter, unless there is no case. */
  private void switchOn(Role role, List<Case> cases, List<Op> otherwise, Variable... parameters) {
    if (!cases.isEmpty()) {
      List<Op> body = new ArrayList<>();
      if (parameters[0] == Variable.TRANSITION) {
        body.addAll(program.attempts().blame(Variable.TRANSITION));
      }
      body.add(new Switch(parameters[0], cases, otherwise));
      program.put(Symbol.of(role), body, parameters);
    }
  }
}
