package dev.detent.processor.write;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Transition.Guard;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Move;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Writes transitions:
 *
 * <pre>{@code
 * if (locked.keyFits(turnKey, context)) {
 *   if (begin(UNLOCKED)) {
 *     exit(LOCKED, ROOT);
 *     locked.unlock(turnKey, context);
 *     took(0, event);
 *     enter(UNLOCKED);
 *     commit();
 *   }
 *   return Outcome.HANDLED;
 * }
 * }</pre>
 */
final class Steps {
  private final Plan plan;
  private final ResolvedChart machine;
  private final Tree tree;
  private final Names names;
  private final UserCalls calls;
  private final Lifecycle lifecycle;
  private final Subtrees leaving;
  private final Subtrees entering;

  Steps(Plan plan, Names names, Methods methods, UserCalls calls, Lifecycle lifecycle) {
    this.plan = plan;
    this.machine = plan.machine();
    this.tree = machine.tree();
    this.names = names;
    this.calls = calls;
    this.lifecycle = lifecycle;
    leaving = new Subtrees(machine, false, names, methods, lifecycle);
    entering = new Subtrees(machine, true, names, methods, lifecycle);
  }

  /** Such as {@code Locked -> Unlocked}. */
  String describe(Transition transition) {
    String targets =
        transition.pop()
            ? "Pop"
            : transition.targets().stream().map(machine::nameOf).collect(Collectors.joining(", "));
    return machine.nameOf(transition.source()) + (targets.isEmpty() ? " stays" : " -> " + targets);
  }

  /** Statements that return if the choice is taken. */
  Code attempt(Choice choice, Scope scope) {
    Transition transition = choice.transition();
    Transition opposite = choice.opposite();
    List<Code> conditions = conditions(transition);
    Guard guard = transition.guard();
    if (guard == null) {
      return takeIf(conditions, transition, choice, scope);
    }
    Code holds = Code.plain(guard.negated() ? "!$L" : "$L", calls.expression(guard.call(), scope));
    if (opposite == null) {
      conditions.add(holds);
      return takeIf(conditions, transition, choice, scope);
    }
    List<Code> others = conditions(opposite);
    Code ifTrue = takeIf(conditions, transition, choice, scope);
    Code ifFalse = takeIf(others, opposite, choice, scope);
    if (choice.certain()) {
      return Code.all(Code.when(holds, ifTrue), ifFalse);
    }
    Code either = Code.of("if ($L) {\n$>$L$<} else {\n$>$L$<}\n", holds, ifTrue, ifFalse);
    return conditions.isEmpty() || others.isEmpty()
        ? either
        : Code.when(
            Code.plain("$L$W|| $L", Code.join(" && ", conditions), Code.join(" && ", others)),
            either);
  }

  private Code takeIf(List<Code> conditions, Transition transition, Choice choice, Scope scope) {
    Code take = plan.sharesStep(choice) ? choose(transition) : take(transition, scope);
    return conditions.isEmpty() ? take : Code.when(Code.join("$W&& ", conditions), take);
  }

  /** All that must hold, apart from the guard method. */
  private List<Code> conditions(Transition transition) {
    List<Code> conditions = new ArrayList<>(transition.in().stream().map(this::isActive).toList());
    boolean rests = plan.move(transition).rests();
    if (transition.pop() || (rests && transition.targets().stream().anyMatch(tree::isHistory))) {
      conditions.add(Code.of("isEnabled($L)", transition.index()));
    } else if (rests) {
      conditions.add(
          Code.plain(
              "!($L)",
              Code.join("$W&& ", transition.targets().stream().map(this::isActive).toList())));
    }
    return conditions;
  }

  private Code isActive(int state) {
    return tree.isLeaf(state)
        ? Code.of("$L == $L", names.active(tree.lane(state)), names.constant(state)).heavier(4)
        : Code.of(
                "isActive($L, $L, $L)",
                tree.lane(state),
                names.constant(state),
                names.constant(tree.last(state)))
            .heavier(4);
  }

  private Code choose(Transition transition) {
    Move move = plan.move(transition);
    Domain domain = move.domain();
    Code chosen =
        move.isRouted() || domain == null
            ? Code.of("choose($L, route($L))", transition.index(), transition.index())
            : Code.of(
                "choose($L, $L, $L)",
                transition.index(),
                lanes(domain),
                move.firstLeaf() < 0 ? "NONE" : names.constant(move.firstLeaf()));
    return Code.of("return $L; // $L\n", chosen, describe(transition));
  }

  private Code take(Transition transition, Scope scope) {
    Move move = plan.move(transition);
    List<Code> step = new ArrayList<>(exits(transition, scope));
    step.addAll(actions(transition, scope));
    step.add(Code.statement("took($L, $L)", transition.index(), scope.event()));
    step.addAll(entries(move, scope));
    if (move.domain() == null || !move.domain().exits(tree, transition.source())) {
      step.add(repeat(transition));
    }
    step.add(commit(transition));
    Code begin = Code.of("begin($L)", destination(move));
    // Only events are ever merely asked about.
    Code whole =
        transition.trigger() == Trigger.EVENT
            ? Code.when(begin, Code.all(step))
            : Code.plain("$L;\n$L", begin, Code.all(step));
    return Code.all(
        Code.comment(describe(transition)),
        lookUp(transition),
        whole,
        Code.plain("return $T.HANDLED;\n", Api.OUTCOME));
  }

  /** Declares where a transition leads, if the chart does not fix that. */
  private Code lookUp(Transition transition) {
    Move move = plan.move(transition);
    if (!move.wayBack().isEmpty()) {
      return Code.statement(
          "int[] leaves = recall($L, $L, $L)",
          names.constant(transition.targets().get(0)),
          tree.lane(move.wayBack().get(0)),
          transition.index());
    }
    return move.isRouted()
        ? Code.statement("$T route = route($L)", Api.ROUTE, transition.index())
        : Code.EMPTY;
  }

  /** What {@code begin} needs to know of the leaf that ends up in lane 0. */
  private String destination(Move move) {
    if (!move.wayBack().isEmpty()) {
      return tree.lane(move.wayBack().get(0)) == 0 ? "leaves[0]" : "";
    }
    if (move.isRouted()) {
      return "route";
    }
    return move.firstLeaf() < 0 ? "" : names.constant(move.firstLeaf());
  }

  /** The cheapest commit that covers all that the step may have changed. */
  private Code commit(Transition transition) {
    if (transition.isTargetless()) {
      return Code.statement(transition.trigger() == Trigger.AFTER ? "commitTimers()" : "commit()");
    }
    Move move = plan.move(transition);
    long lanes = (move.domain() == null ? Domain.below(tree, Tree.ROOT) : move.domain()).lanes();
    if (Long.bitCount(lanes) > 1 || plan.memory().isChangedBy(transition, move)) {
      return Code.statement("commitAll()");
    }
    return Code.all(
        lanes == 1 ? Code.EMPTY : LaneFields.keep(names, Long.numberOfTrailingZeros(lanes)),
        Code.statement("commit()"));
  }

  /** Starts a repeating timer again, unless its step has stopped or started it. */
  Code repeat(Transition transition) {
    return transition.timer() == null || !transition.timer().repeat()
        ? Code.EMPTY
        : Code.when(
            Code.of("isFiring($L)", plan.timerNumber(transition)),
            lifecycle.startTimer(transition, Scope.NO_EVENT));
  }

  List<Code> exits(Transition transition, Scope scope) {
    Move move = plan.move(transition);
    Domain domain = move.domain();
    if (domain == null) {
      return List.of(Code.statement("exit(route, $L)", scope.event()).throwingAnything());
    }
    List<Code> exits = new ArrayList<>();
    Domain unwound = move.unwound();
    if (unwound != null) {
      exits.addAll(leaving.walk(unwound, scope));
    }
    move.exits().forEach(state -> exits.add(lifecycle.exit(state, scope)));
    return exits;
  }

  /** The actions, after the push that a route does not make itself. */
  List<Code> actions(Transition transition, Scope scope) {
    List<Code> actions = new ArrayList<>();
    Move move = plan.move(transition);
    if (transition.push() && !move.isRouted()) {
      Domain domain = Objects.requireNonNull(move.domain());
      actions.add(
          Code.statement("push($L, $L)", names.constant(domain.container()), lanes(domain)));
    }
    transition.actions().forEach(action -> actions.add(calls.statement(action, scope)));
    return actions;
  }

  List<Code> entries(Move move, Scope scope) {
    List<Integer> entries = move.entries();
    if (entries != null) {
      return lifecycle.enterAll(entries, scope);
    }
    Domain domain = move.domain();
    if (domain == null) {
      return List.of(Code.statement("enter(route, $L)", scope.event()).throwingAnything());
    }
    List<Integer> wayBack = move.wayBack();
    return wayBack.isEmpty()
        ? List.of(
            Code.statement("int[] leaves = route.leaves()"), Code.all(entering.walk(domain, scope)))
        : List.of(
            Code.all(lifecycle.enterAll(wayBack, scope)),
            entering.inside(wayBack.get(wayBack.size() - 1), scope));
  }

  private static String lanes(Domain domain) {
    return "0b" + Long.toBinaryString(domain.lanes()) + "L";
  }
}
