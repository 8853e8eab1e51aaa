package dev.detent.processor.optimise;

import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import java.util.List;

/** Spares a machine the object for its memory, if its own fields now hold all that it remembers. */
final class UnusedMemory {
  private UnusedMemory() {}

  static void run(Program program) {
    if (!program.needsMemoryObject()) {
      for (Role role : List.of(Role.HAS_MEMORY, Role.MEMORY)) {
        program.procedures(role).forEach(procedure -> program.remove(procedure.symbol()));
      }
    }
  }
}
