package dev.detent.processor.optimise;

import dev.detent.processor.lower.Effects;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Value.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Takes the event away from the entries and exits that hand it to nobody. */
final class UnusedParameters {
  private static final Set<Role> ENTRIES_AND_EXITS =
      EnumSet.of(
          Role.ENTER,
          Role.ENTER_INSIDE,
          Role.RESUME_INSIDE,
          Role.DESCEND,
          Role.EXIT,
          Role.EXIT_INSIDE);

  private UnusedParameters() {}

  static void run(Program program) {
    Effects effects = new Effects(program);
    for (Procedure procedure : program.procedures()) {
      if (ENTRIES_AND_EXITS.contains(procedure.role())
          && !effects.of(procedure.symbol()).usesEvent()) {
        List<Variable> parameters = new ArrayList<>(procedure.parameters());
        parameters.remove(Variable.EVENT);
        program.put(new Procedure(procedure.symbol(), parameters, procedure.body()));
      }
    }
  }
}
