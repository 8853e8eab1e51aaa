/**
 * Searches what a machine can do, for the checks. It assumes that user code throws only where an
 * {@code @OnError} takes the exception.
 *
 * <p>{@code Successors} gives the edges that leave a {@code Situation} of a {@code Slice}, which is
 * the chart without some of its regions. A slice allows all that the machine can do and perhaps
 * more, so a complete {@code Graph} of one proves what never happens. That something does happen
 * takes a real {@code Way}, which {@code WayFinder} looks for.
 */
@NullMarked
package dev.detent.processor.verify;

import org.jspecify.annotations.NullMarked;
