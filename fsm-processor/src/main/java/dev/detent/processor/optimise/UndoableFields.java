package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives fields a stable twin each, and the two procedures that commit and undo a step with them.
 */
final class UndoableFields {
  private UndoableFields() {}

  static void define(Program program, List<Field> fields, Role keep, Role undo) {
    List<Op> keeps = new ArrayList<>();
    List<Op> undos = new ArrayList<>();
    for (Field field : fields) {
      Field stable = new Field(field.holds(), field.subject(), field.lane(), true);
      program.addField(field);
      program.addField(stable);
      keeps.add(new Assign(stable, field));
      undos.add(new Assign(field, stable));
    }
    program.put(Symbol.of(keep), keeps);
    program.put(Symbol.of(undo), undos);
  }
}
