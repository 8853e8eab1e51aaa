package dev.detent.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;

/**
 * Writes the Javadoc of the generated class. All the user's text in it is made of Java identifiers.
 */
final class Overview {
  /** Nobody reads a longer table. */
  private static final int MOST_ROWS = 200;

  private static final String STEP =
      """

      <p>A trigger is a switch on the active state, which leads to that state's method. A step there
      reads from top to bottom: {@code begin} names where it leads, the states {@code exit}, the actions
      run, {@code took} tells the listeners, the states {@code enter}, and {@code commit} makes it final.
      An exception before the commit undoes it. For {@code canFire}, {@code begin} answers false.
      """;

  private static final String REGIONS =
      """

      <p>Each region's active state is in a lane, and the lanes are asked in turn. Where several may react
      to one trigger, each only {@code choose}s its transition, whose method stands just below. Then
      {@code $L} runs the exits of all of them, their actions, and their entries.
      """;

  private static final String ONE_REGION_AT_A_TIME =
      """

      <p>Each region's active state is in a lane, and the lanes are asked in turn.
      """;

  private static final String RETURNED =
      """

      <p>A method that returns its target runs before the exits, with its actions. The table has a
      row for each target that it may return.
      """;

  private static final String FAILURES =
      """

      <p>Before user code runs, {@code blame} names the transition that it belongs to. If it throws,
      {@code takeFailure} undoes the step, and {@code takeError} offers the exception outwards from
      that transition's source.
      """;

  private Overview() {}

  static CodeBlock write(Program program, Labels labels) {
    ResolvedChart chart = program.chart();
    CodeBlock.Builder doc =
        CodeBlock.builder()
            .add(
                "The state machine that {@link $T} describes. Edit that class and its states, not this one.\n",
                chart.root().type());
    if (chart.transitions().isEmpty()) {
      return doc.build();
    }
    doc.add(STEP);
    if (chart.transitions().stream().anyMatch(Transition::returnsTarget)) {
      doc.add(RETURNED);
    }
    if (chart.takesFailures()) {
      doc.add(FAILURES);
    }
    if (program.lanes() > 1) {
      boolean shares = chart.transitions().stream().anyMatch(program.rivals()::mayShare);
      if (!shares) {
        doc.add(ONE_REGION_AT_A_TIME);
      } else if (program.procedures(Role.TAKE_TOGETHER).isEmpty()) {
        doc.add(REGIONS, Primitive.TAKE_CHOSEN.method());
      } else {
        doc.add(REGIONS, Role.TAKE_TOGETHER.verb());
      }
    }
    if (chart.transitions().size() > MOST_ROWS) {
      return doc.add("\n<p>{@link #chart} lists its $L transitions.\n", chart.transitions().size())
          .build();
    }

    doc.add("\n<table>\n<caption>Transitions</caption>\n<tr><th>Name<th>From<th>On<th>To\n");
    for (Transition transition : chart.transitions()) {
      Code targets = Code.join(", ", transition.targets(), target -> link(chart, target));
      doc.add(
          Code.of(
                  "<tr><td>$L<td>$L<td>$L<td>$L\n",
                  labels.ofTransition(transition),
                  link(chart, transition.source()),
                  transition.label(chart::nameOf),
                  transition.pop() ? "Pop" : transition.isTargetless() ? "stays" : targets)
              .block());
    }
    return doc.add("</table>\n").build();
  }

  private static Code link(ResolvedChart chart, int state) {
    return chart.tree().includerOf(state) == Tree.ROOT
        ? Code.of("{@link $T}", chart.node(state).type())
        : Code.of("{@link $T $L}", chart.node(state).type(), chart.nameOf(state));
  }
}
