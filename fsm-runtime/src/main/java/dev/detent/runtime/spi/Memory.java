package dev.detent.runtime.spi;

import dev.detent.runtime.internal.Parts;

/** What a machine remembers besides its active states. */
public final class Memory extends Parts {
  /** Creates the empty memory of one machine. */
  public Memory(Blueprint blueprint) {
    super(blueprint);
  }
}
