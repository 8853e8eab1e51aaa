package dev.detent.processor.verify;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A machine between two calls, as far as a snapshot says where it is.
 *
 * @param active with the root and all ancestors
 * @param history the records that exist: children for a shallow history, leaves for a deep one
 * @param stack oldest first
 * @param spentTimers the timers of active states that no longer run, by transition index
 */
public record Resting(
    BitSet active,
    Map<Integer, List<Integer>> history,
    List<StackEntry> stack,
    Set<Integer> spentTimers,
    boolean finished) {}
