package dev.detent.runtime.internal;

import org.jspecify.annotations.Nullable;

/** A method returned null for its target. That is a fault of the chart, and not of its work. */
public final class NullTargetException extends NullPointerException {
  private static final long serialVersionUID = 1;

  private NullTargetException(String method) {
    super(method + " returned null, but must return the state to go to");
  }

  /** What to throw for a result that is none of a method's possible targets. */
  public static RuntimeException orUnknown(@Nullable Object result, String method) {
    if (result == null) {
      return new NullTargetException(method);
    }
    throw new IncompatibleClassChangeError(
        method
            + " returned a "
            + result.getClass().getName()
            + ", which was not among its targets when the machine was generated. Compile it again");
  }
}
