package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.function.Predicate;

/**
 * What a search for a way looks for.
 *
 * @param mayHold true of every situation in which the goal is met, however little of it is known
 * @param holds whether a path whose end passes that test meets it
 */
record Goal(Predicate<Situation> mayHold, Predicate<Trail> holds) {
  static Goal of(Predicate<Situation> test) {
    return new Goal(test, trail -> true);
  }

  static Goal allActive(BitSet states) {
    return of(situation -> Bits.containsAll(situation.active(), states));
  }
}
