package dev.detent.processor.verify;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists the events that are worth trying in a situation. */
final class Arrivals {
  private static final int MOST_COMBINATIONS = 512;

  private final Model model;
  private final EventIndex events;
  private final Slice slice;
  private boolean cutShort;

  Arrivals(Model model, Slice slice) {
    this.model = model;
    this.events = model.events();
    this.slice = slice;
  }

  /** Whether there were more combinations of open types than were listed. */
  boolean isCutShort() {
    return cutShort;
  }

  /** Those of some external classes that an active state may take. */
  List<Event> fired(Situation now, BitSet classes) {
    BitSet handled = new BitSet();
    for (int state : Bits.members(now.active())) {
      if (!slice.hidden().get(state)) {
        handled.or(events.handledBy(state));
        continue;
      }
      for (Transition escape : model.regions().escapes(state)) {
        handled.or(model.chart().eventClasses().covered(escape.events()));
      }
    }
    handled.and(classes);
    List<Event> arrivals = new ArrayList<>();
    for (int known : Bits.members(handled)) {
      arrivals.add(Event.of(known));
    }
    // With one leaf, a combination takes a transition that one of its types would take alone.
    if (handled.intersects(events.combinable())
        && Bits.both(now.active(), slice.leaves()).cardinality() > 1) {
      arrivals.addAll(combinations(now, handled, events.external()));
    }
    return arrivals;
  }

  /** All that a method can raise as one of some classes, whether or not a state takes it. */
  List<Event> raised(Situation now, BitSet classes) {
    List<Event> arrivals = new ArrayList<>();
    classes.stream().forEach(known -> arrivals.add(Event.of(known)));
    if (classes.intersects(events.combinable())) {
      arrivals.addAll(combinations(now, classes, events.combinable()));
    }
    return arrivals;
  }

  /**
   * One type decides where a leaf's search outwards ends, so it is enough to add at most one type
   * for each active leaf.
   */
  private List<Event> combinations(Situation now, BitSet firsts, BitSet others) {
    Map<BitSet, Event> found = new LinkedHashMap<>();
    for (int first : Bits.members(Bits.both(firsts, events.combinable()))) {
      found.put(Bits.with(Bits.NONE, first), Event.of(first));
    }
    for (int leaf : Bits.members(Bits.both(now.active(), slice.leaves()))) {
      BitSet named = new BitSet();
      for (int state : model.tree().outwards(leaf)) {
        named.or(slice.follows(state) ? events.namedBy(state) : Bits.NONE);
      }
      named.and(others);
      named.and(events.combinable());
      for (Event shorter : List.copyOf(found.values())) {
        for (int added : Bits.members(named)) {
          BitSet classes = Bits.with(Bits.of(shorter.classes()), added);
          if (isNewType(shorter, added) && model.chart().eventClasses().canCombine(classes)) {
            found.putIfAbsent(
                classes,
                new Event(Stream.concat(shorter.classes().stream(), Stream.of(added)).toList()));
          }
        }
        if (found.size() > MOST_COMBINATIONS) {
          cutShort = true;
          return List.of();
        }
      }
    }
    return found.values().stream().filter(Event::isCombination).toList();
  }

  private boolean isNewType(Event event, int added) {
    EventKind kind = events.kind(added);
    return event.classes().stream()
        .map(events::kind)
        .noneMatch(it -> it.covers(kind) || kind.covers(it));
  }
}
