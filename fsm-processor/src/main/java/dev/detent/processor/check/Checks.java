package dev.detent.processor.check;

import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;

/** Runs the checks: those of single declarations, then those of the graph if it is sound. */
public final class Checks {
  private Checks() {}

  public static void run(ResolvedChart chart, Problems problems) {
    Identities.check(chart, problems);
    TimerIds.check(chart, problems);
    boolean wellFormed = Shapes.check(chart, problems);
    if (!chart.whole() || !wellFormed) {
      Ties.check(chart, problems);
      return;
    }
    NullEvents.check(chart, problems);
    boolean decided = Ties.check(chart, problems);
    MissingData.check(chart, problems);
    UnusedEvents.check(chart, Exhaustiveness.check(chart, problems), problems);
    if (decided && EndlessLoops.check(chart, problems)) {
      GraphChecks.run(chart, problems);
    }
  }
}
