/** The rules of a step that the checks and the generator share, each written once. */
@NullMarked
package dev.detent.processor.rules;

import org.jspecify.annotations.NullMarked;
