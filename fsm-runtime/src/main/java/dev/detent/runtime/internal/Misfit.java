package dev.detent.runtime.internal;

/** Something stored does not fit the chart. The catcher turns this into a public exception. */
final class Misfit extends Exception {
  private static final long serialVersionUID = 1;

  Misfit(String reason) {
    super(reason);
  }

  /** The same, led by the name of what did not fit, such as "the stack". */
  Misfit in(String what) {
    return new Misfit(what + ": " + getMessage());
  }
}
