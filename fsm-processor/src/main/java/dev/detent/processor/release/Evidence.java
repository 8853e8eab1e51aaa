package dev.detent.processor.release;

import dev.detent.processor.verify.Resting;
import dev.detent.processor.verify.Storage;
import java.util.Optional;

/**
 * How sure it is that a release could store something.
 *
 * @param situation one that shows it, if a search found one
 * @param way how the machine gets there, such as {@code after: Pay, Ship}; may be empty
 */
record Evidence(Grade grade, Optional<Resting> situation, String way) {
  /** From the most certain to the least. */
  enum Grade {
    STORABLE,

    /** The shape of the chart allows it, and the search gave up. */
    UNDECIDED,

    /** Only {@code resumeIn} or a failed step leaves a machine there. */
    OUT_OF_REACH,

    /** The gate cannot tell whether the harm would be done. */
    HARM_UNPROVED
  }

  static Evidence of(Storage.Answer answer) {
    if (answer instanceof Storage.Reached reached) {
      return new Evidence(Grade.STORABLE, Optional.of(reached.situation()), reached.way());
    }
    return of(answer == Storage.NotReached.IMPOSSIBLE ? Grade.OUT_OF_REACH : Grade.UNDECIDED);
  }

  static Evidence of(Grade grade) {
    return new Evidence(grade, Optional.empty(), "");
  }
}
