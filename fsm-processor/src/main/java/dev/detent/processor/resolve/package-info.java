/**
 * Turns declarations into the one chart that every later stage reads: its events classified, and
 * its transitions numbered in the order in which they are tried.
 */
@NullMarked
package dev.detent.processor.resolve;

import org.jspecify.annotations.NullMarked;
