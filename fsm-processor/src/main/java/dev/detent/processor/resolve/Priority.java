package dev.detent.processor.resolve;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Transition.Guard;
import dev.detent.processor.model.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The order in which a state tries its transitions: lower order, then the more specific event, then
 * guarded first.
 */
public final class Priority {
  /** The triggers for which a state tries its transitions in turn. */
  public static final List<Trigger> COMPETING =
      List.of(Trigger.EVENT, Trigger.WHEN, Trigger.POLLED, Trigger.DONE, Trigger.ERROR);

  private final Function<Trigger, EventClasses> classesOf;
  private final Targets targets;

  Priority(Function<Trigger, EventClasses> classesOf, Targets targets) {
    this.classesOf = classesOf;
    this.targets = targets;
  }

  /** The choices among one state's transitions, for each trigger but timers. */
  Map<Trigger, List<Choice>> choices(List<Transition> transitions) {
    Map<Trigger, List<Choice>> byTrigger = new EnumMap<>(Trigger.class);
    for (Trigger trigger : COMPETING) {
      List<Transition> competing =
          transitions.stream().filter(transition -> transition.trigger() == trigger).toList();
      if (!competing.isEmpty()) {
        byTrigger.put(trigger, sort(pairUp(competing), classesOf.apply(trigger)));
      }
    }
    return byTrigger;
  }

  /** Negative if the first of two competing choices is tried first; zero for a tie. */
  public static int compare(Choice a, Choice b) {
    if (a.transition().order() != b.transition().order()) {
      return Integer.compare(a.transition().order(), b.transition().order());
    }
    if (a.event() != null
        && b.event() != null
        && a.event().covers(b.event()) != b.event().covers(a.event())) {
      return a.event().covers(b.event()) ? 1 : -1;
    }
    return Boolean.compare(a.certain(), b.certain());
  }

  /** A choice for each event of each transition, with "x" and "!x" sharing one. */
  private List<Choice> pairUp(List<Transition> transitions) {
    List<Choice> choices = new ArrayList<>();
    for (Transition transition : transitions) {
      List<@Nullable EventKind> events =
          transition.trigger() == Trigger.EVENT || transition.trigger() == Trigger.ERROR
              ? new ArrayList<>(transition.kinds())
              : Collections.singletonList(null);
      for (EventKind event : events) {
        int partner = transition.guard() == null ? -1 : partner(choices, transition, event);
        if (partner < 0) {
          choices.add(
              new Choice(
                  event,
                  transition,
                  null,
                  transition.guard() == null && !targets.isConditional(transition)));
        } else {
          Transition other = choices.get(partner).transition();
          boolean certain = !targets.isConditional(transition) && !targets.isConditional(other);
          boolean negated = Objects.requireNonNull(transition.guard()).negated();
          choices.set(
              partner,
              new Choice(
                  event, negated ? other : transition, negated ? transition : other, certain));
        }
      }
    }
    return choices;
  }

  private static int partner(
      List<Choice> choices, Transition transition, @Nullable EventKind event) {
    Guard guard = Objects.requireNonNull(transition.guard());
    for (int i = choices.size() - 1;
        i >= 0 && choices.get(i).transition().order() == transition.order();
        i--) {
      Choice choice = choices.get(i);
      Guard other = choice.transition().guard();
      if (choice.opposite() == null
          && other != null
          && other.negated() != guard.negated()
          && other.call().name().equals(guard.call().name())
          && Objects.equals(choice.event(), event)) {
        return i;
      }
    }
    return -1;
  }

  private static List<Choice> sort(List<Choice> choices, EventClasses classes) {
    choices.sort(
        Comparator.<Choice>comparingInt(choice -> choice.transition().order())
            .thenComparingInt(
                choice -> choice.event() == null ? 0 : -choice.event().supertypes().size())
            .thenComparingInt(
                choice -> choice.event() == null ? 0 : classes.position(choice.event()))
            .thenComparing(Choice::certain));
    if (choices.stream()
        .allMatch(choice -> choice.event() == null || choice.event().constant() != null)) {
      return List.copyOf(choices);
    }
    // Specificity is only a partial order: overlapping types that are unrelated go by their guards.
    List<Choice> sorted = new ArrayList<>();
    while (!choices.isEmpty()) {
      int next = 0;
      while (next < choices.size() && isPreceded(choices.get(next), choices, classes)) {
        next++;
      }
      sorted.add(choices.remove(next < choices.size() ? next : 0));
    }
    return List.copyOf(sorted);
  }

  private static boolean isPreceded(Choice choice, List<Choice> others, EventClasses classes) {
    EventKind event = Objects.requireNonNull(choice.event());
    for (Choice other : others) {
      if (other.transition().order() > choice.transition().order()) {
        return false;
      }
      if (compare(other, choice) < 0
          && classes.mayOverlap(event, Objects.requireNonNull(other.event()))) {
        return true;
      }
    }
    return false;
  }
}
