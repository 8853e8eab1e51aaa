package dev.detent.processor.verify;

import java.util.List;

/**
 * What a push remembered.
 *
 * @param owner the nearest state that did not exit
 */
public record StackEntry(int owner, List<Integer> leaves) {}
