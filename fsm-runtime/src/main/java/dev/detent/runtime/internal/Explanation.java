package dev.detent.runtime.internal;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import java.util.List;
import java.util.Optional;

/**
 * The one implementation of {@link Refusal}.
 *
 * @param causes in words, what the event met, in order
 */
public record Explanation(
    Outcome outcome, List<String> reasons, List<NotEnabled> transitions, List<String> causes)
    implements Refusal {

  /** A refusal of which no more is known. */
  public static Refusal of(Outcome outcome, List<String> reasons) {
    return new Explanation(outcome, reasons, List.of(), reasons);
  }

  @Override
  public String toString() {
    return causes.isEmpty() ? outcome.name() : outcome + ": " + String.join("; ", causes);
  }

  record Failed(
      Chart.Transition transition,
      Condition failed,
      List<Chart.State> inactive,
      Optional<String> reason)
      implements NotEnabled {

    @Override
    public String toString() {
      String start = "\"" + transition + "\" is not enabled";
      return switch (failed) {
        case IN -> start + ": " + inactive.get(0) + " is not active";
        case POP -> start + ": there is nothing to pop";
        case GUARD -> reason.isPresent() ? start + ": " + reason.get() : start;
      };
    }
  }
}
