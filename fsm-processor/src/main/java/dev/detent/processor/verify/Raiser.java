package dev.detent.processor.verify;

import dev.detent.processor.model.Call;
import java.util.BitSet;

/** A method that can raise events. There is one object for each, so they compare by identity. */
final class Raiser implements Agenda.Entry {
  private final Call method;
  private final BitSet events;

  Raiser(Call method, BitSet events) {
    this.method = method;
    this.events = events;
  }

  Call method() {
    return method;
  }

  /**
   * The event classes of its {@code @Raises}. Without one, all the internal classes: the others may
   * arrive at any time anyway.
   */
  BitSet events() {
    return events;
  }

  boolean isDeclared() {
    return method.raises() != null;
  }
}
