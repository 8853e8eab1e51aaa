package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Activate;
import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Enter;
import dev.detent.processor.lower.Op.Exit;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.LaneNumber;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.StableIn;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Keeps the lanes after the first in fields of the generated class. Unlike an array, those need no
 * bounds checks and no loop to commit them.
 */
final class LaneFields extends Rewriter {
  private final Tree tree;
  private final BitSet activatedForHook = new BitSet();

  private LaneFields(Tree tree) {
    this.tree = tree;
  }

  static void run(Program program) {
    int lanes = program.lanes();
    if (lanes == 1) {
      return;
    }
    new LaneFields(program.chart().tree()).rewrite(program);

    program.put(
        Symbol.of(Role.ACTIVE),
        byLane(lanes, lane -> new Return(new ActiveIn(lane)), new Return(new ActiveIn(0))),
        Variable.LANE);
    program.put(
        Symbol.of(Role.STABLE),
        byLane(lanes, lane -> new Return(new StableIn(lane)), new Return(new StableIn(0))),
        Variable.LANE);
    program.put(
        Symbol.of(Role.ACTIVATE),
        byLane(
            lanes,
            lane -> new Assign(new ActiveIn(lane), Variable.STATE),
            Primitive.ACTIVATE.run(Variable.STATE)),
        Variable.LANE,
        Variable.STATE);
    program.put(
        Symbol.of(Role.KEEP_FURTHER_LANES),
        IntStream.range(1, lanes).mapToObj(LaneFields::keep).toList());
  }

  /** Makes a step's change to a further lane final. */
  static Op keep(int lane) {
    return new Assign(new StableIn(lane), new ActiveIn(lane));
  }

  private static List<Op> byLane(int lanes, IntFunction<Op> further, Op first) {
    List<Case> cases = new ArrayList<>();
    for (int lane = 1; lane < lanes; lane++) {
      cases.add(new Case(new LaneNumber(lane), further.apply(lane)));
    }
    return List.of(new Switch(Variable.LANE, cases, List.of(first)));
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (op instanceof Activate activate && tree.lane(activate.state()) > 0) {
      activatedForHook.set(activate.state());
      into.add(activate(activate.state()));
    } else if (op instanceof Enter enter && tree.lane(enter.state()) > 0) {
      if (!activatedForHook.get(enter.state())) {
        into.add(activate(enter.state()));
      }
      into.add(Primitive.ENTERED.run(new StateNumber(enter.state())));
    } else if (op instanceof Exit exit && tree.lane(exit.state()) > 0) {
      int lane = tree.lane(exit.state());
      int parent = tree.parent(exit.state());
      Value rest = tree.lane(parent) == lane ? new StateNumber(parent) : Literal.NO_STATE;
      into.add(new Assign(new ActiveIn(lane), rest));
      into.add(Primitive.EXITED.run(new StateNumber(exit.state())));
    } else {
      into.add(op);
    }
  }

  private Op activate(int state) {
    return new Assign(new ActiveIn(tree.lane(state)), new StateNumber(state));
  }
}
