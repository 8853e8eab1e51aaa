package dev.detent.runtime.internal;

/** What a machine is doing. These are bytes, not an enum, so that a machine stays small. */
public final class Phase {
  /** At rest, and ready for a call. */
  public static final byte IDLE = 0;

  /** Between steps: running guards, or taking the next entry of the queue. */
  public static final byte SELECTING = 1;

  /** Running the hooks of a tick. */
  public static final byte TICKING = 2;

  /** Running the exits and actions of a step. */
  public static final byte LEAVING = 3;

  /** Running the entries of a step. */
  public static final byte ENTERING = 4;

  /** The root has exited. */
  public static final byte FINISHED = 5;

  /** At rest, but the next call must first take a completion. See {@link Completions}. */
  public static final byte COMPLETION_DUE = 6;

  /** A step has failed and is yet to be undone. This outlasts a call only if the stack ran out. */
  public static final byte UNDO_DUE = 7;

  private Phase() {}
}
