/**
 * Passes that rewrite a program to be faster, shorter, or small enough for the JVM. None changes
 * what the machine does.
 */
@NullMarked
package dev.detent.processor.optimise;

import org.jspecify.annotations.NullMarked;
