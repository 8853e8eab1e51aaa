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
import dev.detent.processor.lower.Value.Any;
import dev.detent.processor.lower.Value.Compare;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.LaneSet;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.StableIn;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Writes out the step that regions share, if each transition that can be part of it stays in its
 * own lane. Those never conflict and their order is known, so the runtime has only to note which
 * were chosen.
 */
final class StaticSharedSteps extends Rewriter {
  /** The step asks about each of them three times. */
  private static final int MOST_SHARED = 16;

  /** A larger machine may be split into classes, whose base lacks what this step calls. */
  private static final int MOST_STATES = 128;

  private final Program program;
  private final Symbol step = Symbol.of(Role.TAKE_TOGETHER);

  /** A transition that may share its step, with the leaf that it puts in lane 0, if any. */
  private record Shared(Transition transition, boolean moves, Value firstLeaf) {
    Value isChosen() {
      return Primitive.IS_CHOSEN.call(new TransitionNumber(transition));
    }
  }

  private StaticSharedSteps(Program program) {
    this.program = program;
  }

  static void run(Program program) {
    if (program.lanes() == 1 || program.chart().tree().size() > MOST_STATES) {
      return;
    }
    Survey survey = new Survey(program.chart().tree());
    program.procedures().forEach(procedure -> survey.block(procedure.body()));
    if (survey.suits && !survey.shared.isEmpty() && survey.shared.size() <= MOST_SHARED) {
      StaticSharedSteps pass = new StaticSharedSteps(program);
      pass.rewrite(program);
      pass.define(new ArrayList<>(survey.shared.values()));
    }
  }

  @Override
  protected Value visit(Value value) {
    if (value instanceof RuntimeCall call && call.primitive() == Primitive.CHOOSE) {
      return Primitive.CHOOSE.call(call.arguments().get(0));
    }
    return value instanceof RuntimeCall call && call.primitive() == Primitive.TAKE_CHOSEN
        ? step.invoke()
        : super.visit(value);
  }

  private void define(List<Shared> shared) {
    Tree tree = program.chart().tree();
    shared.sort(Comparator.comparingInt(it -> tree.lane(it.transition().source())));
    Map<Integer, Procedure> parts = new HashMap<>();
    program.procedures(Role.PARTS).forEach(it -> parts.put(it.symbol().transition().index(), it));

    Value firstLeaf = new StableIn(0);
    List<Op> exits = new ArrayList<>();
    List<Op> actions = new ArrayList<>();
    List<Op> entries = new ArrayList<>();
    for (Shared each : shared) {
      if (each.firstLeaf() != Literal.NO_STATE) {
        firstLeaf = new Conditional(each.isChosen(), each.firstLeaf(), firstLeaf);
      }
      Procedure own = parts.get(each.transition().index());
      List<Case> cases = own == null ? List.of() : ((Switch) own.body().get(0)).cases();
      List<Op> acts = new ArrayList<>();
      for (Case part : cases) {
        Value which = part.labels().get(0);
        Op run = Objects.requireNonNull(own).symbol().run(which);
        if (which == Literal.EXITS) {
          exits.add(0, new If(each.isChosen(), List.of(run)));
        } else if (which == Literal.ACTIONS) {
          acts.add(run);
        } else {
          entries.add(new If(each.isChosen(), List.of(run)));
        }
      }
      acts.add(Primitive.ACTED.run(new TransitionNumber(each.transition()), Variable.EVENT));
      actions.add(new If(each.isChosen(), acts));
    }

    List<Op> body = new ArrayList<>(List.of(Primitive.BEGIN.run(firstLeaf)));
    body.addAll(exits);
    body.addAll(actions);
    body.add(Primitive.BEGIN_ENTRIES.run());
    body.addAll(entries);
    body.addAll(commit(shared));
    body.add(new Return(Literal.HANDLED));
    program.put(step, body, Variable.EVENT);
    program.procedures(Role.TAKE_PART).forEach(unused -> program.remove(unused.symbol()));
    parts.values().forEach(this::shorten);
  }

  /** Only a step that changes the states has the deferred events offered again. */
  private List<Op> commit(List<Shared> shared) {
    Op clear = Primitive.CLEAR_CHOSEN.run();
    List<Op> all = List.of(clear, new Commit(Extent.ALL, program.chart().tree().lanes(Tree.ROOT)));
    List<Op> none = List.of(clear, new Commit(Extent.FIRST_LANE, 0));
    List<Value> moving = shared.stream().filter(Shared::moves).map(Shared::isChosen).toList();
    if (moving.isEmpty()) {
      return none;
    }
    return moving.size() == shared.size() || !program.memory().defers()
        ? all
        : List.of(new If(new Any(moving), all, none));
  }

  /** Only parts that exist are asked for now, and two tests inline more readily than a switch. */
  private void shorten(Procedure parts) {
    List<Case> cases = ((Switch) parts.body().get(0)).cases();
    if (cases.size() == 2) {
      Value isFirst = new Compare(Variable.PART, cases.get(0).labels().get(0));
      program.put(
          parts.withBody(List.of(new If(isFirst, cases.get(0).body(), cases.get(1).body()))));
    }
  }

  /** Finds the transitions that are chosen. */
  private static final class Survey extends Rewriter {
    final Map<Integer, Shared> shared = new TreeMap<>();
    boolean suits = true;
    private final Tree tree;

    Survey(Tree tree) {
      this.tree = tree;
    }

    @Override
    protected void visit(Op op, List<Op> into) {
      if (!(op instanceof Choose choose)) {
        super.visit(op, into);
        return;
      }
      Transition transition = choose.transition();
      int source = transition.source();
      if (choose.call() instanceof RuntimeCall call
          && call.primitive() == Primitive.CHOOSE
          && call.arguments().get(1) instanceof LaneSet exited
          && tree.width(source) == 1
          && (exited.domain().lanes() & ~tree.lanes(source)) == 0
          && transition.index() < Long.SIZE) {
        boolean moves = exited.domain().lanes() != 0;
        shared.put(transition.index(), new Shared(transition, moves, call.arguments().get(2)));
      } else {
        suits = false;
      }
    }
  }
}
