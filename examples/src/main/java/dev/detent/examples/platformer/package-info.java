/** A platformer's hero on a fixed clock, and the rollback that playing over a network needs. */
@NullMarked
package dev.detent.examples.platformer;

import org.jspecify.annotations.NullMarked;
