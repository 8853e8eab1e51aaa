package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Field;
import dev.detent.processor.lower.Value.Holds;
import dev.detent.processor.lower.Value.LaneNumber;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.List;

/** Keeps what the histories remember in fields of the generated class, one for each lane. */
final class HistoryFields extends Rewriter {
  /** A step copies them all, so with more an array is cheaper. */
  private static final int MOST_FIELDS = 16;

  private HistoryFields() {}

  static void run(Program program) {
    Tree tree = program.chart().tree();
    List<Field> fields = new ArrayList<>();
    List<Case> reads = new ArrayList<>();
    List<Case> writes = new ArrayList<>();
    for (State history : program.chart().histories()) {
      int parent = tree.parent(history.index());
      for (int lane = tree.lane(parent); lane < tree.lane(parent) + tree.width(parent); lane++) {
        fields.add(new Field(Holds.RECORD, history.index(), lane, false));
      }
    }
    if (fields.isEmpty() || fields.size() > MOST_FIELDS) {
      return;
    }
    new HistoryFields().rewrite(program);
    UndoableFields.define(program, fields, Role.KEEP_HISTORIES, Role.UNDO_HISTORIES);

    for (State history : program.chart().histories()) {
      List<Case> ownReads = new ArrayList<>();
      List<Case> ownWrites = new ArrayList<>();
      for (Field field : fields) {
        if (field.subject() == history.index()) {
          ownReads.add(new Case(new LaneNumber(field.lane()), new Return(field)));
          ownWrites.add(new Case(new LaneNumber(field.lane()), new Assign(field, Variable.STATE)));
        }
      }
      Value number = new StateNumber(history.index());
      reads.add(new Case(List.of(number), Switch.among(Variable.LANE, ownReads)));
      writes.add(new Case(List.of(number), Switch.among(Variable.LANE, ownWrites)));
    }
    program.put(
        Symbol.of(Role.RECORDED),
        Switch.among(Variable.HISTORY, reads),
        Variable.HISTORY,
        Variable.LANE);
    program.put(
        Symbol.of(Role.SET_RECORDED),
        Switch.among(Variable.HISTORY, writes),
        Variable.HISTORY,
        Variable.LANE,
        Variable.STATE);
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (op instanceof Run run
        && run.call() instanceof RuntimeCall call
        && call.primitive() == Primitive.SET_RECORDED) {
      into.add(new Assign(field(call), call.arguments().get(2)));
    } else {
      super.visit(op, into);
    }
  }

  @Override
  protected Value visit(Value value) {
    return value instanceof RuntimeCall call && call.primitive() == Primitive.RECORDED
        ? field(call)
        : super.visit(value);
  }

  private static Field field(RuntimeCall call) {
    StateNumber history = (StateNumber) call.arguments().get(0);
    return new Field(
        Holds.RECORD, history.node(), ((LaneNumber) call.arguments().get(1)).lane(), false);
  }
}
