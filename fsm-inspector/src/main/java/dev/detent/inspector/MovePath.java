package dev.detent.inspector;

import dev.detent.runtime.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The moves from a machine's start. Paths share their beginnings, as a search keeps many. */
final class MovePath<M extends Machine<?, ?>> {
  private final @Nullable MovePath<M> before;
  private final @Nullable Move<M> last;
  private final int length;

  /** The path that only starts the machine. */
  MovePath() {
    this(null, null);
  }

  private MovePath(@Nullable MovePath<M> before, @Nullable Move<M> last) {
    this.before = before;
    this.last = last;
    this.length = before == null ? 0 : before.length + 1;
  }

  int length() {
    return length;
  }

  MovePath<M> then(Move<M> move) {
    return new MovePath<>(this, move);
  }

  List<Move<M>> moves() {
    Deque<Move<M>> moves = new ArrayDeque<>();
    for (MovePath<M> path = this; path != null && path.last != null; path = path.before) {
      moves.addFirst(path.last);
    }
    return List.copyOf(moves);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ").add("start");
    moves().forEach(move -> text.add(move.name()));
    return text.toString();
  }
}
