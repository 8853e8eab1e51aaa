package dev.detent.processor.lower;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.resolve.Choice;
import java.util.List;

/**
 * One test in a state's handler, with what to try if it holds. A state's branches run in order.
 *
 * @param events any of these passes the test; empty if there is no test
 * @param tried what earlier branches have tried of its first choice; if anything, it has no other
 */
record Branch(List<EventKind> events, EarlierTries tried, List<Choice> choices, Ending ending) {
  /** What follows if no choice was taken. */
  enum Ending {
    /** It cannot happen: the last choice is certain. */
    TAKEN,
    /** The next branch, and after the last one the ancestors. */
    NEXT,
    DEFER,
    REFUSE,
    /** The ancestors may still take or defer it; otherwise it is refused. */
    ASK_OR_REFUSE
  }
}
