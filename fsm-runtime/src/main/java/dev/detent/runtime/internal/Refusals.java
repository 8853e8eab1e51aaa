package dev.detent.runtime.internal;

import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.RejectedEventException;
import dev.detent.runtime.Verdict;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what guards said, and makes a {@link Refusal} of it for whoever wants one. */
public final class Refusals {
  private Refusals() {}

  /** Notes a verdict that does not allow a transition. */
  public static void note(MachineCore<?, ?> machine, int transition, @Nullable Verdict verdict) {
    if (verdict == null) {
      throw new NullPointerException(
          "The guard of \""
              + machine.chartIndex().transition(transition)
              + "\" returned null. Return Verdict.ALLOW or Verdict.refuse(reason)");
    }
    if (!machine.onlyAsking) {
      machine.workspace().verdicts().note(transition, verdict);
    } else if (machine.workspace != null && machine.workspace.askedVerdicts != null) {
      machine.workspace.askedVerdicts.note(transition, verdict);
    }
  }

  /**
   * Says where the verdicts of a question go, and returns where they went until now. Each question
   * has its own, because a guard may ask one while another event is being tried.
   */
  public static @Nullable Verdicts collectIn(
      MachineCore<?, ?> machine, @Nullable Verdicts verdicts) {
    Verdicts before = machine.workspace().askedVerdicts;
    machine.workspace().askedVerdicts = verdicts;
    return before;
  }

  /** Why a question has just found no transition. */
  public static Refusal ofQuestion(
      MachineCore<?, ?> machine, Object event, Outcome outcome, Verdicts verdicts) {
    return Explainer.explain(machine, event, outcome, verdicts);
  }

  /**
   * For an event that is offered to no state: it is internal, or else the machine is at its end.
   */
  public static <E> Refusal ofUnoffered(MachineCore<?, E> machine, E event) {
    return machine.isInternal(event) ? unhandled("it is @Internal") : atTheEnd(machine);
  }

  private static Explanation atTheEnd(MachineCore<?, ?> machine) {
    return unhandled(
        machine.isFinished() ? "the machine has finished" : "the machine is finishing");
  }

  private static Explanation unhandled(String cause) {
    return new Explanation(Outcome.UNHANDLED, List.of(), List.of(), List.of(cause));
  }

  /** Why an event that was fired has just been rejected. */
  static Explanation ofFired(MachineCore<?, ?> machine, Object event, Outcome outcome) {
    return machine.isFinished()
        ? atTheEnd(machine)
        : Explainer.explain(machine, event, outcome, machine.workspace().verdicts());
  }

  /**
   * Explains the caller's event to {@link #fireOrThrow} before queued work can move the machine.
   */
  public static void keepIfWanted(MachineCore<?, ?> machine, Object event, Outcome outcome) {
    Workspace workspace = machine.workspace;
    if (workspace != null && workspace.wantsRefusal && outcome != Outcome.DEFERRED) {
      workspace.refusal = ofFired(machine, event, outcome);
    }
  }

  public static <E> void fireOrThrow(MachineCore<?, E> machine, E event) {
    Workspace workspace = machine.workspace();
    // A handler may call this too.
    boolean outerWants = workspace.wantsRefusal;
    Explanation outer = workspace.refusal;
    workspace.wantsRefusal = true;
    workspace.refusal = null;
    try {
      Outcome outcome = machine.fire(event);
      if (outcome == Outcome.REFUSED || outcome == Outcome.UNHANDLED) {
        Explanation kept = workspace.refusal;
        throw rejection(machine, event, kept != null ? kept : ofFired(machine, event, outcome));
      }
    } finally {
      workspace.wantsRefusal = outerWants;
      workspace.refusal = outer;
    }
  }

  private static RejectedEventException rejection(
      MachineCore<?, ?> machine, Object event, Explanation refusal) {
    Set<String> accepted = machine.acceptedEvents();
    String what =
        refusal.outcome() == Outcome.REFUSED
            ? " refused " + event + ": " + String.join("; ", refusal.causes())
            : " has no handler for " + event;
    String advice =
        accepted.isEmpty()
            ? "It accepts no event"
            : "It has handlers for " + String.join(", ", accepted);
    return new RejectedEventException(
        machine + what + (what.endsWith(".") ? " " : ". ") + advice + ".",
        machine.state(),
        event,
        accepted,
        refusal);
  }
}
