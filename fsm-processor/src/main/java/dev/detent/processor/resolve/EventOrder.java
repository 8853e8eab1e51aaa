package dev.detent.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.detent.processor.model.Trigger;
import java.util.List;

/** Whether the list of a state's transitions tells the order in which every event tries them. */
public final class EventOrder {
  private EventOrder() {}

  /** True if some event may try two of the state's transitions against the order of the list. */
  public static boolean departsFromList(ResolvedChart chart, int state) {
    List<Choice> choices = chart.choices(state, Trigger.EVENT);
    for (int i = 0; i < choices.size(); i++) {
      Choice later = choices.get(i);
      for (Choice earlier : choices.subList(0, i)) {
        if (earlier.transition().index() > later.transition().index()
            && chart
                .eventClasses()
                .mayOverlap(requireNonNull(earlier.event()), requireNonNull(later.event()))) {
          return true;
        }
      }
    }
    return false;
  }
}
