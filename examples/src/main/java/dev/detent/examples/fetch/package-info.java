/** A download with retries: each state carries its own data, and methods return their target. */
@NullMarked
package dev.detent.examples.fetch;

import org.jspecify.annotations.NullMarked;
