package dev.detent.processor.check;

import dev.detent.processor.model.Transition;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.StackGrowth;
import dev.detent.processor.verify.Verifier;
import dev.detent.processor.verify.WayText;
import java.util.Optional;

/** No cycle leaves entries on the stack that nothing pops. */
final class GrowingStacks {
  private GrowingStacks() {}

  static void check(ResolvedChart chart, Verifier verifier, Problems problems) {
    WayText text = new WayText(chart);
    for (StackGrowth.Growth growth : StackGrowth.find(verifier)) {
      Transition push = growth.push();
      Optional<Transition> back = Optional.ofNullable(growth.back());
      problems.add(
          push.origin().at("push"),
          Message.STACK_GROWS,
          text.withSource(push),
          back.map(it -> text.withSource(it) + " leads back without popping it")
              .orElse("it is taken again before that is popped"),
          text.ending(growth.way()));
    }
  }
}
