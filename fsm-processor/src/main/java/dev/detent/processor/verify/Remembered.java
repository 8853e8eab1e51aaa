package dev.detent.processor.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The histories and the stack.
 *
 * @param history what each history that has been recorded stands for
 * @param stack the newest entries, oldest first
 * @param deeper entries that may lie below those, in any order and number
 */
record Remembered(Map<Integer, List<Integer>> history, List<Frame> stack, List<Frame> deeper) {
  static final Remembered NOTHING = new Remembered(Map.of(), List.of(), List.of());

  private static final Comparator<Frame> ANY_FIXED_ORDER =
      Comparator.comparingInt(Frame::owner)
          .thenComparing(frame -> frame.leaves().toString())
          .thenComparing(Frame::watched);

  /**
   * An entry of the stack.
   *
   * @param owner the nearest state that did not exit
   * @param watched marks the one entry of which a search asks whether it is ever popped
   */
  record Frame(int owner, List<Integer> leaves, boolean watched) {}

  /** Records a history, or with null forgets it. */
  Remembered record(int node, @Nullable List<Integer> states) {
    if (Objects.equals(history.get(node), states)) {
      return this;
    }
    Map<Integer, List<Integer>> changed = new TreeMap<>(history);
    changed.compute(node, (unused, old) -> states);
    return new Remembered(changed, stack, deeper);
  }

  /** Pushes an entry, keeping at most {@code depth} of them in order. */
  Remembered push(Frame frame, int depth) {
    List<Frame> newest = new ArrayList<>(stack);
    newest.add(frame);
    List<Frame> below = deeper;
    if (newest.size() > depth) {
      below =
          Stream.concat(deeper.stream(), Stream.of(newest.remove(0)))
              .distinct()
              .sorted(ANY_FIXED_ORDER)
              .toList();
    }
    return new Remembered(history, newest, below);
  }

  /** A deeper entry stays, since there may be more like it. */
  Remembered pop(Frame frame) {
    int position = stack.lastIndexOf(frame);
    if (position < 0) {
      return this;
    }
    List<Frame> rest = new ArrayList<>(stack);
    rest.remove(position);
    return new Remembered(history, rest, deeper);
  }

  Remembered withoutEntriesOf(int owner) {
    if (!hasEntryOf(owner, stack) && !hasEntryOf(owner, deeper)) {
      return this;
    }
    return new Remembered(
        history,
        stack.stream().filter(frame -> frame.owner() != owner).toList(),
        deeper.stream().filter(frame -> frame.owner() != owner).toList());
  }

  private static boolean hasEntryOf(int owner, List<Frame> frames) {
    for (Frame frame : frames) {
      if (frame.owner() == owner) {
        return true;
      }
    }
    return false;
  }
}
