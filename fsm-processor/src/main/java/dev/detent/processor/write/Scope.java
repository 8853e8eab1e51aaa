package dev.detent.processor.write;

import dev.detent.processor.model.EventKind;
import org.jspecify.annotations.Nullable;

/**
 * How code can reach the event.
 *
 * @param hasEvent whether the method has it as a parameter. Otherwise it is null
 * @param narrowed the kind whose variable holds it too, if any
 */
record Scope(boolean hasEvent, @Nullable EventKind narrowed) {
  static final Scope NO_EVENT = new Scope(false, null);

  Scope narrowedTo(EventKind kind) {
    return new Scope(true, kind);
  }
}
