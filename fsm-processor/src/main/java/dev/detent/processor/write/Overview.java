package dev.detent.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.detent.processor.model.Transition;
import dev.detent.processor.resolve.ResolvedChart;

/**
 * Writes the Javadoc of the generated class. All the user's text in it is made of Java identifiers.
 */
final class Overview {
  /** Nobody reads a longer table. */
  private static final int MOST_ROWS = 200;

  private Overview() {}

  static CodeBlock write(ResolvedChart machine) {
    CodeBlock.Builder doc =
        CodeBlock.builder()
            .add(
                "The state machine that {@link $T} describes. Edit that class and its states, not this one.\n",
                machine.root().type());
    if (machine.transitions().size() > MOST_ROWS) {
      return doc.add(
              "\n<p>{@link #chart} lists its $L transitions.\n", machine.transitions().size())
          .build();
    }
    if (machine.transitions().isEmpty()) {
      return doc.build();
    }
    doc.add("\n<table>\n<caption>Transitions</caption>\n<tr><th>No.<th>From<th>On<th>To\n");
    for (Transition transition : machine.transitions()) {
      CodeBlock targets =
          transition.targets().stream()
              .map(target -> link(machine, target))
              .collect(CodeBlock.joining(", "));
      doc.add(
          "<tr><td>$L<td>$L<td>$L<td>$L\n",
          transition.index(),
          link(machine, transition.source()),
          transition.label(machine::nameOf),
          transition.pop() ? "Pop" : transition.isTargetless() ? "stays" : targets);
    }
    return doc.add("</table>\n").build();
  }

  private static CodeBlock link(ResolvedChart machine, int state) {
    return CodeBlock.of("{@link $T}", machine.node(state).type());
  }
}
