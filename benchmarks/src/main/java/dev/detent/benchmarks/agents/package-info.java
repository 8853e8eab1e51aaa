/** Crowds of game agents with timers, regions and history. */
@NullMarked
package dev.detent.benchmarks.agents;

import org.jspecify.annotations.NullMarked;
