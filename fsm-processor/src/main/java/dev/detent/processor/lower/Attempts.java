package dev.detent.processor.lower;

import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a machine with an {@code @OnError} adds to its other procedures. It handles each trigger as
 * an <em>attempt</em> that catches exceptions, and says whom to blame before it runs user code. For
 * any other machine, every list here is empty.
 */
public final class Attempts {
  private static final Set<Role> TRIGGERS =
      EnumSet.of(
          Role.UPDATE,
          Role.FIXED_UPDATE,
          Role.LATE_UPDATE,
          Role.DISPATCH,
          Role.TAKE_EVENTLESS,
          Role.TAKE_POLLED,
          Role.TAKE_DONE,
          Role.TAKE_TIMER);

  private final boolean catches;
  private final boolean whensMayWait;

  Attempts(ResolvedChart chart) {
    catches = chart.takesFailures();
    whensMayWait =
        catches && chart.transitions().stream().anyMatch(it -> it.trigger() == Trigger.WHEN);
  }

  public boolean isAttempt(Procedure procedure) {
    return catches && TRIGGERS.contains(procedure.role()) && !procedure.body().isEmpty();
  }

  /** Whether a failed {@code @When} has to be held back until the next call or timer. */
  public boolean whensMayWait() {
    return whensMayWait;
  }

  boolean mayWait(Trigger trigger) {
    return whensMayWait && trigger == Trigger.WHEN;
  }

  List<Value> isNotWaiting(Transition transition) {
    return mayWait(transition.trigger())
        ? List.of(new Not(Primitive.IS_WAITING.call(new TransitionNumber(transition))))
        : List.of();
  }

  /** The failure of an error step is not offered, so nobody is blamed for it. */
  List<Op> blame(Transition transition) {
    return transition.trigger() == Trigger.ERROR
        ? List.of()
        : blame(new TransitionNumber(transition));
  }

  List<Op> blame(Value transition) {
    return catches ? List.of(Primitive.BLAME.run(transition)) : List.of();
  }

  List<Op> blameState(int state) {
    return catches ? List.of(Primitive.BLAME_STATE.run(new StateNumber(state))) : List.of();
  }
}
