/** Saving a machine and going back to it, as a game with rollback does on every frame. */
@NullMarked
package dev.detent.benchmarks.rollback;

import org.jspecify.annotations.NullMarked;
