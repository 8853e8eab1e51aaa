package dev.detent.processor.check;

import dev.detent.processor.explore.Explorer;
import dev.detent.processor.explore.Visit;
import dev.detent.processor.model.Machine.Never;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Proves each {@code @Never}, or shows the shortest way to break it. */
final class Nevers {
  private static final int MOST_STEPS = 100_000;

  private Nevers() {}

  static void check(ResolvedChart chart, Problems problems) {
    List<Never> open =
        chart.nevers().stream()
            .filter(
                never ->
                    never.states().stream()
                        .allMatch(
                            a ->
                                never.states().stream()
                                    .allMatch(b -> chart.tree().canCoexist(a, b))))
            .toList();
    Map<Never, Visit> possible = new HashMap<>();
    boolean sawAll = search(Explorer.possible(chart), open, possible);
    List<Never> doubtful =
        open.stream().filter(never -> !sawAll || possible.containsKey(never)).toList();
    Map<Never, Visit> certain = new HashMap<>();
    search(Explorer.certain(chart), doubtful, certain);
    for (Never never : doubtful) {
      String claim = claim(never.states().stream().map(chart::nameOf).toList());
      Visit sure = certain.get(never);
      Visit unsure = possible.get(never);
      if (sure != null) {
        problems.add(never.origin(), Message.NEVER_VIOLATED, claim, when(sure));
      } else if (unsure != null
          && unsure.stimuli().stream().anyMatch(it -> it.startsWith("switchTo("))) {
        problems.add(never.origin(), Message.NEVER_SWITCHED, claim, when(unsure));
      } else if (unsure != null) {
        List<String> doubts = unsure.doubts();
        problems.add(
            never.origin(),
            Message.NEVER_UNPROVED,
            claim,
            when(unsure),
            (doubts.isEmpty() ? "the order of events" : String.join(" or ", doubts))
                + " prevents it");
      } else {
        problems.add(never.origin(), Message.NEVER_UNDECIDED, MOST_STEPS, claim);
      }
    }
  }

  /**
   * Records the first visit that breaks each. Returns whether those without one are sure to have
   * none.
   */
  private static boolean search(Explorer explorer, List<Never> nevers, Map<Never, Visit> broken) {
    List<Never> left = new ArrayList<>(nevers);
    return left.isEmpty()
        || explorer.search(
            MOST_STEPS,
            visit -> {
              left.removeIf(
                  never ->
                      never.states().stream().allMatch(visit.configuration().active()::get)
                          && broken.put(never, visit) == null);
              return left.isEmpty();
            });
  }

  private static String claim(List<String> states) {
    int last = states.size() - 1;
    return last == 0
        ? states.get(0) + " is active"
        : String.join(", ", states.subList(0, last))
            + " and "
            + states.get(last)
            + " are active together";
  }

  private static String when(Visit visit) {
    List<String> stimuli = visit.stimuli();
    return stimuli.isEmpty() ? "from the start" : "after: " + String.join(", ", stimuli);
  }
}
