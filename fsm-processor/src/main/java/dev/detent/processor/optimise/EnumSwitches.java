package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.EventSwitch;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.model.EventKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a long run of tests for an enum's constants into a switch. */
final class EnumSwitches {
  /** So few comparisons beat a switch on an enum, which first looks its ordinal up in a table. */
  private static final int MOST_COMPARISONS = 5;

  /** Every event passes through {@code dispatch}, so more of them pay for themselves there. */
  private static final int MOST_IN_DISPATCH = 8;

  private EnumSwitches() {}

  static void run(Program program) {
    if (!program.chart().events().isEnum()) {
      return;
    }
    for (Procedure procedure : program.procedures()) {
      int constants = 0;
      for (Op op : procedure.body()) {
        constants += op instanceof OnEvent test ? test.events().size() : 0;
      }
      if (constants > (procedure.role() == Role.DISPATCH ? MOST_IN_DISPATCH : MOST_COMPARISONS)) {
        program.put(procedure.withBody(withSwitches(procedure.body())));
      }
    }
  }

  private static List<Op> withSwitches(List<Op> ops) {
    List<Op> body = new ArrayList<>();
    int next = 0;
    while (next < ops.size()) {
      List<OnEvent> cases = new ArrayList<>();
      Set<EventKind> labels = new HashSet<>();
      // A constant that is tested a second time starts another switch.
      while (next < ops.size()
          && ops.get(next) instanceof OnEvent test
          && Collections.disjoint(labels, test.events())) {
        labels.addAll(test.events());
        cases.add(test);
        next++;
      }
      body.add(cases.isEmpty() ? ops.get(next++) : new EventSwitch(cases));
    }
    return body;
  }
}
