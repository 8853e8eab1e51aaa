package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;

/**
 * How closely a search follows time, the stack and the histories. Less detail means fewer
 * situations, and allows more behaviour: never less.
 *
 * @param stackDepth how many of the newest stack entries are kept in order; 0 to ignore the stack
 * @param everyHistory whether to keep even the records that nothing will read
 */
record Detail(Time time, int stackDepth, boolean everyHistory) {
  /** How deep a stack is followed where all situations are listed. */
  static final int SHALLOW = 3;

  /** How deep it is followed in the search for one real way. */
  static final int DEEP = 8;

  /** Exact time, and the stack only if something pops it. */
  static Detail exact(Model model, int stackDepth) {
    return new Detail(Time.EXACT, model.hasPop() ? stackDepth : 0, false);
  }

  /** What is known about deadlines. */
  enum Time {
    /** Everything, so that each way can really be timed. */
    EXACT,
    /** The distance between timers that were started in one step, or by one another's steps. */
    KNOWN_DISTANCES,
    /** Only the distance between the timers of one state that do not repeat. */
    WITHIN_STATES;

    boolean follows(Transition.Timer timer) {
      return timer.delay() == null
          && timer.nanos() <= Zone.LONGEST_DELAY
          && !(this == WITHIN_STATES && timer.repeat());
    }
  }
}
