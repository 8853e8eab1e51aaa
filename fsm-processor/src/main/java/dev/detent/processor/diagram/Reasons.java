package dev.detent.processor.diagram;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.report.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The reasons of a state's {@code @Reject}s as lines, such as {@code Cancel: "It has left"}. */
final class Reasons {
  /** A box is as wide as its longest line. */
  private static final int LONGEST_DRAWN = 60;

  private Reasons() {}

  static List<String> whole(State state, Function<List<EventKind>, String> names) {
    return lines(state, names, Integer.MAX_VALUE);
  }

  static List<String> shortened(State state, Function<List<EventKind>, String> names) {
    return lines(state, names, LONGEST_DRAWN);
  }

  private static List<String> lines(
      State state, Function<List<EventKind>, String> names, int longest) {
    List<String> lines = new ArrayList<>();
    state
        .rejectedByReason()
        .forEach(
            (reason, events) ->
                lines.add(names.apply(events) + ": \"" + Text.escape(cut(reason, longest)) + "\""));
    return lines;
  }

  private static String cut(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest - 3)) + "...";
  }
}
