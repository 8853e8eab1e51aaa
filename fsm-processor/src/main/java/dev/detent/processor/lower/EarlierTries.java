package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.resolve.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The types under which the transitions of a choice have already had a turn. An event or exception
 * can be of several types that one transition names, and must not run its guard for each.
 *
 * @param first the types that have tried the choice's transition
 * @param opposite the types that have tried its {@code "!x"}
 */
record EarlierTries(List<EventKind> first, List<EventKind> opposite) {
  static final EarlierTries NONE = new EarlierTries(List.of(), List.of());

  /** What the earlier choices of the same state have tried of this one. */
  static EarlierTries of(Choice choice, List<Choice> earlier) {
    return choice.transition().guard() == null
        ? NONE
        : new EarlierTries(
            typesTrying(choice.transition(), earlier), typesTrying(choice.opposite(), earlier));
  }

  /** Nothing gets past a certain choice, so those do not count. */
  private static List<EventKind> typesTrying(
      @Nullable Transition transition, List<Choice> earlier) {
    return transition == null
        ? List.of()
        : earlier.stream()
            .filter(it -> !it.certain())
            .filter(it -> it.transitions().stream().anyMatch(t -> t.index() == transition.index()))
            .map(it -> Objects.requireNonNull(it.event()))
            .toList();
  }

  boolean isEmpty() {
    return first.isEmpty() && opposite.isEmpty();
  }

  /**
   * Operations that try only what has not failed yet.
   *
   * @param isOf tests whether the event or exception is of one of some types
   */
  List<Op> attempt(Choice choice, Steps steps, Function<List<EventKind>, Value> isOf) {
    List<Op> whole = steps.attempt(choice);
    Transition negated = choice.opposite();
    if (negated == null || isEmpty() || (first.equals(opposite) && !choice.certain())) {
      return unless(first, whole, isOf);
    }
    List<Op> afterFirst = steps.attemptRest(choice, choice.transition(), negated);
    List<Op> afterOpposite = steps.attemptRest(choice, negated, choice.transition());
    if (choice.certain()) {
      // Each of the three returns.
      List<Op> ops = new ArrayList<>(either(first, afterFirst, List.of(), isOf));
      ops.addAll(either(opposite, afterOpposite, List.of(), isOf));
      ops.addAll(whole);
      return ops;
    }
    return either(
        first,
        unless(opposite, afterFirst, isOf),
        either(opposite, afterOpposite, whole, isOf),
        isOf);
  }

  private static List<Op> unless(
      List<EventKind> types, List<Op> ops, Function<List<EventKind>, Value> isOf) {
    return types.isEmpty() ? ops : List.of(new If(new Not(isOf.apply(types)), ops));
  }

  private static List<Op> either(
      List<EventKind> types,
      List<Op> then,
      List<Op> otherwise,
      Function<List<EventKind>, Value> isOf) {
    return types.isEmpty() ? otherwise : List.of(new If(isOf.apply(types), then, otherwise));
  }
}
