package dev.detent.processor.write;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.List;

/** Writes the tests that tell events apart: comparisons, or a switch on an enum. */
final class EventTests {
  private static final int MOST_COMPARISONS = 5;

  private EventTests() {}

  /** A few comparisons beat a switch on an enum, which first looks its ordinal up in a table. */
  static boolean isWorthASwitch(ResolvedChart machine, int constants) {
    return machine.events().isEnum() && constants > MOST_COMPARISONS;
  }

  static Code caseOf(List<EventKind> constants, Code body) {
    return Code.plain(
        "case $L -> {\n$>$L$<}\n",
        Code.join(",$W", constants.stream().map(kind -> Code.plain("$L", kind.name())).toList()),
        body);
  }

  /** Takes the cases out of the list. */
  static Code switchOnEvent(List<Code> cases) {
    Code all =
        cases.isEmpty()
            ? Code.EMPTY
            : Code.of("switch (event) {\n$>$Ldefault -> {}\n$<}\n", Code.all(cases));
    cases.clear();
    return all;
  }

  static Code anyOf(List<EventKind> kinds) {
    return Code.join(
        "$W|| ",
        kinds.stream()
            .map(
                kind ->
                    kind.constant() != null
                        ? Code.of("event == $T.$L", kind.type(), kind.constant())
                        : Code.of("event instanceof $T", kind.type()))
            .toList());
  }
}
