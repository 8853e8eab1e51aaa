package dev.detent.runtime.internal;

import dev.detent.runtime.Verdict;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The last refusal of each transition's guard. Nothing is ever cleared, because {@link Explainer}
 * asks only about guards that have just refused.
 */
public final class Verdicts {
  private @Nullable Verdict[] byTransition = {};

  void note(int transition, Verdict refusal) {
    if (transition >= byTransition.length) {
      byTransition = Arrays.copyOf(byTransition, Math.max(transition + 1, 2 * byTransition.length));
    }
    byTransition[transition] = refusal;
  }

  /** Null for a guard that returns a {@code boolean}. */
  @Nullable Verdict lastOf(int transition) {
    return transition < byTransition.length ? byTransition[transition] : null;
  }
}
