package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.rules.Domain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A transition that is enabled in some situation, with where it leads from there.
 *
 * @param transition null for the start and for {@code switchTo}
 * @param popped the stack entry that it takes
 */
record Pick(
    @Nullable Transition transition,
    Domain domain,
    List<Integer> targets,
    Remembered.@Nullable Frame popped) {

  int source() {
    return Objects.requireNonNull(transition).source();
  }

  /** That of the transition, or -1. */
  int index() {
    return transition == null ? -1 : transition.index();
  }

  // Comparing whole transitions would be slow.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pick pick
        && index() == pick.index()
        && targets.equals(pick.targets)
        && Objects.equals(popped, pick.popped);
  }

  @Override
  public int hashCode() {
    return index();
  }
}
