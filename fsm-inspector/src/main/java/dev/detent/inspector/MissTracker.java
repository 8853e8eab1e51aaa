package dev.detent.inspector;

import dev.detent.inspector.Miss.Reason;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out, from the step that follows a trigger, what stood in each transition's way. */
final class MissTracker {
  private final List<Transition> pending = new ArrayList<>();
  private final Set<Miss> resolved = new LinkedHashSet<>();

  /**
   * Notes that a transition's event, deadline or completion has come while its source is active.
   */
  void triggered(Transition transition, boolean inHolds, boolean stackAllows) {
    if (inHolds && stackAllows) {
      pending.add(transition);
    } else {
      resolved.add(new Miss(transition, inHolds ? Reason.EMPTY_STACK : Reason.NOT_IN, null));
    }
  }

  /** Explains the pending transitions by what the step after their trigger took instead. */
  void resolve(List<Transition> taken, @Nullable Object event) {
    pending.forEach(transition -> resolved.add(explain(transition, taken, event)));
    pending.clear();
  }

  /** Notes that an {@code @OnError} was taken in place of one of some transitions. */
  void failed(List<Transition> suspects, Transition handler) {
    suspects.forEach(suspect -> resolved.add(new Miss(suspect, Reason.FAILED, handler)));
    pending.clear();
  }

  List<Transition> pending() {
    return List.copyOf(pending);
  }

  List<Miss> all() {
    resolve(List.of(), null);
    return List.copyOf(resolved);
  }

  void clear() {
    pending.clear();
    resolved.clear();
  }

  private static Miss explain(
      Transition transition, List<Transition> taken, @Nullable Object event) {
    for (Transition other : taken) {
      if (Charts.branches(other).contains(transition)) {
        return new Miss(transition, Reason.OTHER_TARGET, other);
      }
    }
    for (Transition rival : taken) {
      if (outranks(rival, transition, event)) {
        Reason kind = rival.guard().isPresent() ? Reason.GUARDED_RIVAL : Reason.RIVAL;
        return new Miss(transition, kind, rival);
      }
    }
    return new Miss(transition, transition.guard().isPresent() ? Reason.GUARD : Reason.OTHER, null);
  }

  private static boolean outranks(Transition rival, Transition transition, @Nullable Object event) {
    if (rival.trigger() != transition.trigger()) {
      return false;
    }
    State source = transition.source();
    List<Transition> siblings = event == null ? source.transitions() : source.transitionsFor(event);
    return rival.source().equals(source)
        ? siblings.indexOf(rival) < siblings.indexOf(transition)
        : Charts.isWithin(rival.source(), source);
  }
}
