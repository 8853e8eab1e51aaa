package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Op.Declare;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Op.Throw;
import dev.detent.processor.lower.Value.LaneSet;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.TargetIs;
import dev.detent.processor.lower.Value.Text;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Lowers the start of a step whose method returns the target: the actions, the method, and a test
 * of its result for each branch. From there on a branch is a transition like any other.
 */
final class Decisions {
  private final Program program;
  private final ResolvedChart chart;
  private final Steps steps;

  /** By the index of the branch, the procedure that takes the rest of its step. */
  private final Map<Integer, Symbol> branches = new HashMap<>();

  Decisions(Program program, Steps steps) {
    this.program = program;
    this.chart = program.chart();
    this.steps = steps;
  }

  /** The step of a transition that needs no other region's answer. */
  Op take(Transition transition) {
    List<Op> decision = decide(transition, branch -> List.of(new Return(rest(branch).invoke())));
    Value begin = Primitive.BEGIN.call();
    List<Op> body = new ArrayList<>();
    if (transition.trigger() == Trigger.EVENT) {
      body.add(new If(begin, decision));
      body.add(new Return(Literal.HANDLED));
    } else {
      body.add(new Run(begin));
      body.addAll(decision);
    }
    return new Take(transition.with(transition.index(), transition.possibleTargets()), body);
  }

  private Symbol rest(Transition branch) {
    return branches.computeIfAbsent(
        branch.index(),
        unused -> {
          List<Op> body = new ArrayList<>(offer(branch));
          List<Variable> parameters =
              body.isEmpty() ? List.of(Variable.EVENT) : List.of(Variable.TARGET, Variable.EVENT);
          body.addAll(steps.take(branch).body());
          return program.put(
              new Procedure(
                  Symbol.of(Role.BRANCH, branch), parameters, List.of(new Take(branch, body))));
        });
  }

  /** Notes a transition that may share its step. Its method runs only if it wins its conflicts. */
  Op choose(Transition transition) {
    return new Choose(
        transition,
        Primitive.CHOOSE_UNDECIDED.call(
            new TransitionNumber(transition),
            new LaneSet(ExitSets.ofAnyBranch(chart.tree(), transition))));
  }

  /** For each transition that may share its step, the case that asks its method. */
  List<Case> ofSharedSteps() {
    List<Case> cases = new ArrayList<>();
    for (Transition transition : chart.transitions()) {
      if (transition.returnsTarget()
          && !transition.isLaterBranch()
          && program.rivals().mayShare(transition)) {
        Symbol decide =
            program.put(
                Symbol.of(Role.DECIDE, transition),
                decide(transition, this::chooseBranch),
                Variable.EVENT);
        cases.add(new Case(new TransitionNumber(transition), decide.run()));
      }
    }
    return cases;
  }

  private List<Op> chooseBranch(Transition branch) {
    List<Op> ops = new ArrayList<>(offer(branch));
    ops.add(steps.choose(branch, Primitive.CHOOSE_TARGET));
    return ops;
  }

  private List<Op> decide(Transition transition, Function<Transition, List<Op>> follow) {
    List<Op> ops = new ArrayList<>();
    List<Call> actions = transition.actions();
    actions
        .subList(0, actions.size() - 1)
        .forEach(action -> ops.add(new Run(new UserCall(action, true))));
    ops.add(new Declare(Variable.TARGET, new UserCall(transition.targetMethod(), true)));
    for (Transition branch : chart.branches(transition)) {
      ops.add(new If(new TargetIs(branch.targets().get(0)), follow.apply(branch)));
    }
    String method =
        chart.nameOf(transition.source()) + "." + transition.targetMethod().name() + "()";
    ops.add(new Throw(Primitive.NO_TARGET.call(Variable.TARGET, new Text(method))));
    return ops;
  }

  private List<Op> offer(Transition branch) {
    int target = branch.targets().get(0);
    return chart.node(target).data()
        ? List.of(Primitive.OFFER_DATA.run(new StateNumber(target), Variable.TARGET))
        : List.of();
  }
}
