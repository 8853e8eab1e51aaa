package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Op.Commit;
import dev.detent.processor.lower.Op.Declare;
import dev.detent.processor.lower.Op.Extent;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.All;
import dev.detent.processor.lower.Value.Any;
import dev.detent.processor.lower.Value.Compare;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.LaneNumber;
import dev.detent.processor.lower.Value.LaneSet;
import dev.detent.processor.lower.Value.LeafIn;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.TimerNumber;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.EntrySets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the step of a transition: begin, exits, actions, {@code took}, entries, commit. One that
 * may share its step is only chosen, and the runtime asks for its parts later.
 */
final class Steps {
  private final Program program;
  private final ResolvedChart chart;
  private final Tree tree;
  private final Rivals rivals;
  private final Lifecycle lifecycle;
  private final Subtrees leaving;
  private final Subtrees entering;
  private final Map<Integer, Subtrees> resuming = new HashMap<>();
  private final Decisions decisions;
  private final List<StepPlan> plans = new ArrayList<>();
  private final Map<Integer, Symbol> sharedParts = new HashMap<>();

  Steps(Program program, Lifecycle lifecycle) {
    this.program = program;
    chart = program.chart();
    tree = chart.tree();
    rivals = program.rivals();
    this.lifecycle = lifecycle;
    leaving = new Subtrees(program, lifecycle, Role.EXIT_INSIDE, ActiveIn::new);
    entering = new Subtrees(program, lifecycle, Role.ENTER_INSIDE, LeafIn::new);
    decisions = new Decisions(program, this);
    for (Transition transition : chart.transitions()) {
      plans.add(StepPlan.of(chart, transition, rivals.mayShare(transition)));
      if (rivals.mayShare(transition)) {
        defineParts(transition);
      }
    }
  }

  /** The procedure with the parts of a transition that may share its step, if it has any. */
  @Nullable Symbol sharedParts(Transition transition) {
    return sharedParts.get(transition.index());
  }

  private void defineParts(Transition transition) {
    List<Case> cases = new ArrayList<>();
    for (Literal part : List.of(Literal.EXITS, Literal.ACTIONS, Literal.ENTRIES)) {
      List<Op> ops = isInParts(transition, part) ? lower(transition, part) : List.of();
      if (!ops.isEmpty()) {
        cases.add(new Case(List.of(part), ops));
      }
    }
    if (!cases.isEmpty()) {
      List<Op> body = List.of(new Switch(Variable.PART, cases, List.of()));
      sharedParts.put(
          transition.index(),
          program.put(Symbol.of(Role.PARTS, transition), body, Variable.PART, Variable.EVENT));
    }
  }

  /** In a shared step, the runtime exits and enters along a route by itself. */
  private boolean isInParts(Transition transition, Literal part) {
    return part == Literal.ACTIONS || !plan(transition).isRouted();
  }

  private List<Op> lower(Transition transition, Literal part) {
    return switch (part) {
      case EXITS -> exits(transition);
      case ACTIONS -> actions(transition);
      default ->
          plan(transition).historyPath().isEmpty()
              ? entries(plan(transition))
              : List.of(resume(transition));
    };
  }

  /** A transition that shares its step for some events only is still written once. */
  private List<Op> run(Transition transition, Literal part) {
    List<Op> ops = lower(transition, part);
    Symbol parts = sharedParts(transition);
    return parts != null && isInParts(transition, part) && !ops.isEmpty()
        ? List.of(parts.run(part))
        : ops;
  }

  Decisions decisions() {
    return decisions;
  }

  StepPlan plan(Transition transition) {
    return plans.get(transition.index());
  }

  /** Operations that return if the choice is taken. */
  List<Op> attempt(Choice choice) {
    List<Op> ops = new ArrayList<>(program.attempts().blame(choice.transition()));
    ops.addAll(tests(choice));
    return ops;
  }

  private List<Op> tests(Choice choice) {
    Transition transition = choice.transition();
    Transition opposite = choice.opposite();
    List<Value> conditions = conditions(transition);
    if (transition.guard() == null) {
      return List.of(takeIf(conditions, transition, choice));
    }
    Value holds = holds(transition);
    if (opposite == null) {
      conditions.add(holds);
      return List.of(takeIf(conditions, transition, choice));
    }

    List<Value> others = conditions(opposite);
    Op ifTrue = takeIf(conditions, transition, choice);
    Op ifFalse = takeIf(others, opposite, choice);
    boolean mayWait = program.attempts().mayWait(transition.trigger());
    if (choice.certain() && !mayWait) {
      return List.of(new If(holds, List.of(ifTrue)), ifFalse);
    }
    // The guard must not run unless the other conditions of one of the two hold.
    List<Op> otherwise = new ArrayList<>(mayWait ? program.attempts().blame(opposite) : List.of());
    otherwise.add(ifFalse);
    Op either = new If(holds, List.of(ifTrue), otherwise);
    return List.of(
        conditions.isEmpty() || others.isEmpty()
            ? either
            : new If(new Any(List.of(new All(conditions), new All(others))), List.of(either)));
  }

  /**
   * One half of a pair, for an event that has failed the other half already, as another of its
   * types. If the conditions of that half hold, then the guard has run, and its answer suits this
   * one.
   */
  List<Op> attemptRest(Choice choice, Transition failed, Transition rest) {
    List<Value> asked = conditions(failed);
    Op take = takeIf(List.of(), rest, choice);
    Op guarded =
        asked.isEmpty()
            ? take
            : new If(new Any(List.of(new All(asked), holds(rest))), List.of(take));
    List<Value> others = conditions(rest);
    List<Op> ops = new ArrayList<>(program.attempts().blame(rest));
    ops.add(others.isEmpty() ? guarded : new If(new All(others), List.of(guarded)));
    return ops;
  }

  /** Whether the guard of a transition holds. */
  private static Value holds(Transition transition) {
    Transition.Guard guard = Objects.requireNonNull(transition.guard());
    Value call = new UserCall(guard.call(), true);
    Value answer =
        guard.call().returnsVerdict()
            ? Primitive.ALLOWS.call(new TransitionNumber(transition), call)
            : call;
    return guard.negated() ? new Not(answer) : answer;
  }

  private Op takeIf(List<Value> conditions, Transition transition, Choice choice) {
    Op take;
    if (rivals.mayShare(choice)) {
      take =
          transition.returnsTarget()
              ? decisions.choose(transition)
              : choose(transition, Primitive.CHOOSE);
    } else {
      take = transition.returnsTarget() ? decisions.take(transition) : take(transition);
    }
    return conditions.isEmpty() ? take : new If(new All(conditions), List.of(take));
  }

  /** All that must hold, apart from the guard method. */
  private List<Value> conditions(Transition transition) {
    List<Value> conditions = new ArrayList<>(program.attempts().isNotWaiting(transition));
    conditions.addAll(areActive(transition.in()));
    boolean rests = chart.mayRest(transition);
    if (transition.pop() || (rests && transition.targets().stream().anyMatch(tree::isHistory))) {
      conditions.add(Primitive.IS_ENABLED.call(new TransitionNumber(transition)));
    } else if (rests) {
      conditions.add(new Not(new All(areActive(transition.targets()))));
    }
    return conditions;
  }

  private List<Value> areActive(List<Integer> states) {
    List<Value> conditions = new ArrayList<>();
    for (int state : states) {
      int lane = tree.lane(state);
      conditions.add(
          tree.isLeaf(state)
              ? new Compare(new ActiveIn(lane), new StateNumber(state))
              : Primitive.IS_ACTIVE.call(
                  new LaneNumber(lane), new StateNumber(state), new StateNumber(tree.last(state))));
    }
    return conditions;
  }

  Op choose(Transition transition, Primitive choose) {
    StepPlan plan = plan(transition);
    Domain domain = plan.domain();
    Value number = new TransitionNumber(transition);
    return new Choose(
        transition,
        plan.isRouted() || domain == null
            ? choose.call(number, Primitive.ROUTE.call(number))
            : choose.call(
                number,
                new LaneSet(domain),
                plan.firstLeaf() < 0 ? Literal.NO_STATE : new StateNumber(plan.firstLeaf())));
  }

  /** The whole step, or for a branch all that follows the return of its method. */
  Take take(Transition transition) {
    StepPlan plan = plan(transition);
    Domain domain = plan.domain();
    List<Op> step = new ArrayList<>(run(transition, Literal.EXITS));
    step.addAll(run(transition, Literal.ACTIONS));
    step.add(Primitive.TOOK.run(new TransitionNumber(transition), Variable.EVENT));
    step.addAll(run(transition, Literal.ENTRIES));
    if (domain == null || !domain.exits(tree, transition.source())) {
      step.addAll(repeat(chart.declared(transition)));
    }
    step.add(commit(transition, domain));

    List<Op> body = new ArrayList<>();
    Value begin = begin(transition, body);
    if (transition.trigger() == Trigger.EVENT && !transition.returnsTarget()) {
      // canFire runs the same handlers as fire. For it, begin says no and the step is skipped.
      body.add(new If(begin, step));
    } else {
      body.add(new Run(begin));
      body.addAll(step);
    }
    body.add(new Return(Literal.HANDLED));
    return new Take(transition, body);
  }

  /**
   * The call that begins a step and says which leaf will be in lane 0. If the chart does not fix
   * that, this adds the operation that looks it up.
   */
  private Value begin(Transition transition, List<Op> before) {
    StepPlan plan = plan(transition);
    Value number = new TransitionNumber(transition);
    if (!plan.historyPath().isEmpty()) {
      int history = transition.targets().get(0);
      if (tree.lane(tree.parent(history)) != 0) {
        return Primitive.BEGIN.call();
      }
      Value byDefault = new StateNumber(StepPlan.firstLeaf(tree, defaultEntries(transition)));
      return Primitive.BEGIN.call(
          new Conditional(isEmpty(history), byDefault, recorded(history, 0)));
    }
    if (plan.isRouted()) {
      before.add(new Declare(Variable.ROUTE, Primitive.ROUTE.call(number)));
      return Primitive.BEGIN.call(Variable.ROUTE);
    }
    return plan.firstLeaf() < 0
        ? Primitive.BEGIN.call()
        : Primitive.BEGIN.call(new StateNumber(plan.firstLeaf()));
  }

  private Op commit(Transition transition, @Nullable Domain domain) {
    if (transition.isTargetless()) {
      return new Commit(transition.timer() != null ? Extent.TIMERS : Extent.FIRST_LANE, 0);
    }
    return new Commit(Extent.ALL, domain == null ? tree.lanes(Tree.ROOT) : domain.lanes());
  }

  /** Starts a repeating timer again, unless its step has stopped or started it. */
  static List<Op> repeat(Transition transition) {
    Transition.Timer timer = transition.timer();
    return timer == null || !timer.repeat()
        ? List.of()
        : List.of(
            new If(
                Primitive.IS_FIRING.call(new TimerNumber(transition)),
                List.of(Lifecycle.startTimer(transition))));
  }

  private List<Op> exits(Transition transition) {
    StepPlan plan = plan(transition);
    if (plan.domain() == null) {
      return List.of(Primitive.EXIT_ROUTE.run(Variable.ROUTE, Variable.EVENT));
    }
    Domain variable = plan.variableExits();
    List<Op> exits = new ArrayList<>(variable == null ? List.of() : leaving.walk(variable));
    plan.exits().forEach(state -> exits.add(lifecycle.exit(state)));
    return exits;
  }

  /** The actions, after the push. A route pushes by itself. */
  private List<Op> actions(Transition transition) {
    List<Op> actions = new ArrayList<>();
    StepPlan plan = plan(transition);
    if (transition.push() && !plan.isRouted()) {
      Domain domain = Objects.requireNonNull(plan.domain());
      actions.add(Primitive.PUSH.run(new StateNumber(domain.container()), new LaneSet(domain)));
    }
    // Where the method returns the target, the actions have run before it.
    if (!transition.returnsTarget()) {
      transition.actions().forEach(action -> actions.add(new Run(new UserCall(action, true))));
    }
    return actions;
  }

  List<Op> entries(StepPlan plan) {
    List<Integer> fixed = plan.entries();
    if (fixed != null) {
      return lifecycle.enterAll(fixed);
    }
    Domain domain = plan.domain();
    if (domain == null) {
      return List.of(Primitive.ENTER_ROUTE.run(Variable.ROUTE, Variable.EVENT));
    }
    List<Op> entries = new ArrayList<>();
    entries.add(new Declare(Variable.LEAVES, Variable.ROUTE_LEAVES));
    entries.addAll(entering.walk(domain));
    return entries;
  }

  /** Enters what a deep history has recorded, or else its fallback. */
  private Op resume(Transition transition) {
    int history = transition.targets().get(0);
    Subtrees walks =
        resuming.computeIfAbsent(
            history,
            unused ->
                new Subtrees(
                    program, lifecycle, Role.RESUME_INSIDE, lane -> recorded(history, lane)));
    List<Op> asRecorded = new ArrayList<>(lifecycle.enterAll(plan(transition).historyPath()));
    asRecorded.add(walks.inside(tree.parent(history)));
    return new If(isEmpty(history), lifecycle.enterAll(defaultEntries(transition)), asRecorded);
  }

  private List<Integer> defaultEntries(Transition toHistory) {
    Domain domain = Objects.requireNonNull(plan(toHistory).domain());
    return Objects.requireNonNull(
        EntrySets.fixedEntries(chart, domain, chart.fallback(toHistory.targets().get(0))));
  }

  private Value isEmpty(int history) {
    return new Compare(recorded(history, tree.lane(tree.parent(history))), Literal.NO_STATE);
  }

  private static Value recorded(int history, int lane) {
    return Primitive.RECORDED.call(new StateNumber(history), new LaneNumber(lane));
  }
}
