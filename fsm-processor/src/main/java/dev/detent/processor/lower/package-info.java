/**
 * Turns a valid chart into a {@link dev.detent.processor.lower.Program}: procedures made of
 * explicit operations, which spell out every test, exit, call, entry and commit.
 */
@NullMarked
package dev.detent.processor.lower;

import org.jspecify.annotations.NullMarked;
