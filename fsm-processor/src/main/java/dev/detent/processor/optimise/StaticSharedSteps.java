package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Op.Commit;
import dev.detent.processor.lower.Op.Extent;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.All;
import dev.detent.processor.lower.Value.Any;
import dev.detent.processor.lower.Value.Compare;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.StableIn;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Tree;
import dev.detent.processor.optimise.SharedTransitions.Shared;
import dev.detent.processor.rules.Conflicts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Writes out the step that regions share, if the chart fixes what its transitions do and in which
 * order. The runtime then has only to note which were chosen, and needs no list of them.
 */
final class StaticSharedSteps extends Rewriter {
  /** The step asks about each of them three times. */
  private static final int MOST_SHARED = 16;

  /** Larger machines leave their shared steps to the runtime. */
  private static final int MOST_STATES = 128;

  private final Program program;
  private final Tree tree;
  private final SharedTransitions transitions;
  private final Symbol step = Symbol.of(Role.TAKE_TOGETHER);

  private StaticSharedSteps(Program program) {
    this.program = program;
    tree = program.chart().tree();
    transitions = new SharedTransitions(program);
  }

  static void run(Program program) {
    if (program.lanes() > 1 && program.chart().tree().size() <= MOST_STATES) {
      StaticSharedSteps pass = new StaticSharedSteps(program);
      if (pass.suits()) {
        pass.rewrite(program);
        pass.define(pass.transitions.all());
      }
    }
  }

  private boolean suits() {
    List<Shared> shared = transitions.all();
    return !shared.isEmpty()
        && shared.size() <= MOST_SHARED
        && shared.stream().allMatch(it -> it.transition().index() < Long.SIZE)
        && transitions.haveFixedOrder();
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (!(op instanceof Choose choice)) {
      super.visit(op, into);
      return;
    }
    Shared later = transitions.of(choice.transition());
    List<Value> hasNotLost = new ArrayList<>();
    List<Op> win = new ArrayList<>();
    for (Shared earlier : transitions.earlierRivals(later)) {
      if (Conflicts.laterWins(tree, earlier.source(), later.source())) {
        win.add(Primitive.PREEMPT.run(earlier.number()));
      } else {
        hasNotLost.add(new Not(earlier.isChosen()));
      }
    }
    win.add(Primitive.CHOOSE.run(later.number()));
    into.addAll(hasNotLost.isEmpty() ? win : List.of(new If(new All(hasNotLost), win)));
    into.add(new Return(Literal.HANDLED));
  }

  @Override
  protected Value visit(Value value) {
    return value instanceof RuntimeCall call && call.primitive() == Primitive.TAKE_CHOSEN
        ? step.invoke()
        : super.visit(value);
  }

  private void define(List<Shared> shared) {
    Value firstLeaf = new StableIn(0);
    for (Shared each : shared) {
      if (each.firstLeaf() != Literal.NO_STATE) {
        firstLeaf = new Conditional(each.isChosen(), each.firstLeaf(), firstLeaf);
      }
    }
    List<Shared> byDomain = sorted(shared, it -> Long.numberOfTrailingZeros(it.domain().lanes()));
    List<Op> exits = each(byDomain, Literal.EXITS);
    Collections.reverse(exits);

    List<Op> body = new ArrayList<>(List.of(Primitive.BEGIN.run(firstLeaf)));
    body.addAll(exits);
    body.addAll(each(sorted(shared, it -> tree.lane(it.source())), Literal.ACTIONS));
    body.add(Primitive.BEGIN_ENTRIES.run());
    body.addAll(each(byDomain, Literal.ENTRIES));
    body.addAll(commit(shared));
    body.add(new Return(Literal.HANDLED));
    program.put(step, body, Variable.EVENT);
    program.procedures(Role.TAKE_PART).forEach(unused -> program.remove(unused.symbol()));
    program.procedures(Role.PARTS).forEach(this::shorten);
  }

  private static List<Shared> sorted(List<Shared> shared, ToIntFunction<Shared> key) {
    return shared.stream().sorted(Comparator.comparingInt(key)).toList();
  }

  /** Runs one part of each transition that was chosen. */
  private List<Op> each(List<Shared> shared, Literal part) {
    List<Op> ops = new ArrayList<>();
    for (Shared one : shared) {
      List<Op> own = new ArrayList<>();
      for (Procedure parts : program.procedures(Role.PARTS)) {
        if (parts.symbol().transition().index() == one.transition().index()
            && cases(parts).stream().anyMatch(it -> it.labels().contains(part))) {
          own.add(parts.symbol().run(part));
        }
      }
      if (part == Literal.ACTIONS) {
        own.add(Primitive.ACTED.run(one.number(), Variable.EVENT));
      }
      if (!own.isEmpty()) {
        ops.add(new If(one.isChosen(), own));
      }
    }
    return ops;
  }

  private static List<Case> cases(Procedure parts) {
    return ((Switch) parts.body().get(0)).cases();
  }

  /** Only a step that changes the states has the deferred events offered again. */
  private List<Op> commit(List<Shared> shared) {
    Op clear = Primitive.CLEAR_CHOSEN.run();
    List<Op> all = List.of(clear, new Commit(Extent.ALL, tree.lanes(Tree.ROOT)));
    List<Op> none = List.of(clear, new Commit(Extent.FIRST_LANE, 0));
    List<Value> moving =
        shared.stream().filter(it -> it.domain().lanes() != 0).map(Shared::isChosen).toList();
    if (moving.isEmpty()) {
      return none;
    }
    return moving.size() == shared.size() || !program.memory().defers()
        ? all
        : List.of(new If(new Any(moving), all, none));
  }

  /** Only parts that exist are asked for now, and two tests inline more readily than a switch. */
  private void shorten(Procedure parts) {
    List<Case> cases = cases(parts);
    if (cases.size() == 2) {
      Value isFirst = new Compare(Variable.PART, cases.get(0).labels().get(0));
      program.put(
          parts.withBody(List.of(new If(isFirst, cases.get(0).body(), cases.get(1).body()))));
    }
  }
}
