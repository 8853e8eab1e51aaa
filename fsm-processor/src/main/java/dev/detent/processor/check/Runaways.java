package dev.detent.processor.check;

import dev.detent.processor.model.Transition;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Tag;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Loops;
import dev.detent.processor.verify.Verifier;
import dev.detent.processor.verify.WayText;
import java.util.stream.Collectors;

/** No cycle of {@code @When}s, completions and zero delays goes on for ever. */
final class Runaways {
  private Runaways() {}

  static void check(ResolvedChart chart, Verifier verifier, Problems problems) {
    WayText text = new WayText(chart);
    for (Loops.Loop loop : Loops.find(verifier)) {
      // The transition that closes the cycle is the likeliest mistake.
      Transition last = loop.transitions().get(loop.transitions().size() - 1);
      if (loop.transitions().stream().noneMatch(it -> it.origin().suppresses(Tag.RUNAWAY.key()))) {
        problems.add(
            last.origin(),
            Message.RUNAWAY,
            loop.transitions().stream()
                .map(text::withSource)
                .collect(Collectors.joining(", then ")),
            text.ending(loop.way()));
      }
    }
  }
}
