package dev.detent.processor.resolve;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The order in which a state's transitions are numbered and listed. */
final class TransitionOrder {
  /** A total order that depends on what the annotations say, and never on where they stand. */
  static final Comparator<Transition> CANONICAL =
      Comparator.comparing(Transition::trigger)
          .thenComparingInt(Transition::order)
          .thenComparingInt(
              transition ->
                  -transition.kinds().stream()
                      .mapToInt(kind -> kind.supertypes().size())
                      .max()
                      .orElse(0))
          .thenComparing(
              transition -> transition.kinds().isEmpty() ? "" : transition.kinds().get(0).key())
          .thenComparing(
              transition ->
                  transition.guard() == null && transition.in().isEmpty() && !transition.pop())
          .thenComparing(transition -> transition.label(String::valueOf))
          .thenComparing(
              transition ->
                  List.of(
                          transition.targets(),
                          transition.pop(),
                          transition.push(),
                          transition.reenter())
                      .toString());

  private TransitionOrder() {}

  /**
   * Moves each transition behind those that are tried before it for some event, and leaves the
   * order alone otherwise.
   *
   * <p>Two transitions that name several events can each come first for one of them. No list shows
   * that, so there the choices of the state are the only whole answer.
   *
   * @param canonical a state's transitions, each with its position as its index
   */
  static List<Transition> byPriority(
      List<Transition> canonical,
      Map<Trigger, List<Choice>> byTrigger,
      Function<Trigger, EventClasses> classesOf) {
    List<BitSet> triedBefore = Stream.generate(BitSet::new).limit(canonical.size()).toList();
    for (List<Choice> choices : byTrigger.values()) {
      for (int i = 0; i < choices.size(); i++) {
        Choice later = choices.get(i);
        for (int j = i - 1; j >= 0 && order(choices.get(j)) == order(later); j--) {
          Choice earlier = choices.get(j);
          if (mayCompete(earlier, later, classesOf.apply(later.transition().trigger()))
              && !hasHadItsTurn(later, earlier, choices.subList(0, j))) {
            for (Transition loser : later.transitions()) {
              earlier.transitions().forEach(it -> triedBefore.get(loser.index()).set(it.index()));
            }
          }
        }
      }
    }
    List<Transition> ordered = new ArrayList<>();
    BitSet left = new BitSet();
    left.set(0, canonical.size());
    while (!left.isEmpty()) {
      int next = left.nextSetBit(0);
      for (int candidate = next; candidate >= 0; candidate = left.nextSetBit(candidate + 1)) {
        if (!competesOnEqualTerms(canonical.get(next), canonical.get(candidate))) {
          break;
        }
        triedBefore.get(candidate).clear(candidate);
        if (!triedBefore.get(candidate).intersects(left)) {
          next = candidate;
          break;
        }
      }
      left.clear(next);
      ordered.add(canonical.get(next));
    }
    return ordered;
  }

  /**
   * Whether all that the rival takes has tried the transition already, under another of its types.
   */
  private static boolean hasHadItsTurn(Choice later, Choice rival, List<Choice> before) {
    return before.stream()
        .anyMatch(
            it -> it.transition().index() == later.transition().index() && it.takes(rival.event()));
  }

  private static boolean competesOnEqualTerms(Transition a, Transition b) {
    return a.trigger() == b.trigger() && a.order() == b.order();
  }

  private static int order(Choice choice) {
    return choice.transition().order();
  }

  private static boolean mayCompete(Choice a, Choice b, EventClasses classes) {
    EventKind one = a.event();
    EventKind other = b.event();
    if (one == null || other == null) {
      return true;
    }
    return (one.constant() != null && other.constant() != null)
        ? one.equals(other)
        : classes.mayOverlap(one, other);
  }
}
