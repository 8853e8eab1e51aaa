package dev.detent.processor.resolve;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.EventKind.Form;
import dev.detent.processor.model.Transition;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The events that can reach a machine, in classes that it cannot tell apart.
 *
 * <p>A <em>known</em> class is a constant or a type that the machine declares or names, with any
 * subtypes that it does not name. Where types are open there are also <em>combinations</em>: a
 * class that is yet to be written may implement two unrelated interfaces, and is then an event for
 * the handlers of both.
 */
public final class EventClasses {
  private final List<EventKind> known;
  private final Map<String, BitSet> coveredByKey = new HashMap<>();
  private final BitSet open = new BitSet();
  private final BitSet openInterfaces = new BitSet();

  /**
   * The classes of the exceptions that some transitions take. A class has one superclass, so none
   * combine.
   */
  static EventClasses ofFailures(Stream<Transition> transitions) {
    return new EventClasses(
        transitions
            .flatMap(it -> it.failures().stream())
            .distinct()
            .sorted(Comparator.comparing(EventKind::key))
            .toList());
  }

  EventClasses(List<EventKind> known) {
    this.known = known;
    for (int i = 0; i < known.size(); i++) {
      EventKind kind = known.get(i);
      for (String key : kind.supertypes()) {
        coveredByKey.computeIfAbsent(key, unused -> new BitSet()).set(i);
      }
      open.set(i, kind.form() == Form.OPEN_CLASS || kind.form() == Form.OPEN_INTERFACE);
      openInterfaces.set(i, kind.form() == Form.OPEN_INTERFACE);
    }
  }

  /** The known classes: constants in the order of their enum, types by name. */
  public List<EventKind> known() {
    return known;
  }

  /** The positions in {@link #known} of all that these kinds cover. */
  public BitSet covered(List<EventKind> kinds) {
    BitSet union = new BitSet();
    kinds.forEach(kind -> union.or(covered(kind)));
    return union;
  }

  private BitSet covered(EventKind kind) {
    BitSet found = coveredByKey.get(kind.key());
    return found != null ? found : new BitSet();
  }

  /**
   * As {@link #covered}, with one more bit after the known classes if a combination could be of one
   * of the kinds. Kinds whose sets do not intersect never share an event.
   */
  public BitSet possible(List<EventKind> kinds) {
    BitSet possible = covered(kinds);
    possible.set(known.size(), !openInterfaces.isEmpty() && possible.intersects(open));
    return possible;
  }

  /** The position of the first known class that a kind covers. */
  public int position(EventKind kind) {
    return covered(kind).nextSetBit(0);
  }

  /** Whether an event of a known class is of both kinds. */
  public boolean overlap(EventKind a, EventKind b) {
    return covered(a).intersects(covered(b));
  }

  /** Whether any event is of both kinds, a combination included. */
  public boolean mayOverlap(EventKind a, EventKind b) {
    return overlap(a, b)
        || (isOpen(a) && covered(b).intersects(openInterfaces))
        || (isOpen(b) && covered(a).intersects(openInterfaces));
  }

  /** Whether one class could extend or implement all of these known classes directly. */
  public boolean canCombine(BitSet positions) {
    BitSet classes = (BitSet) positions.clone();
    classes.andNot(openInterfaces);
    return classes.isEmpty() || (classes.cardinality() == 1 && classes.intersects(open));
  }

  /** Whether a kind covers one known class and nothing else, as a constant or a record does. */
  public boolean isSingle(EventKind kind) {
    return !isOpen(kind) && covered(kind).cardinality() == 1;
  }

  /** Whether a kind covers a type that anybody may extend. */
  public boolean isOpen(EventKind kind) {
    return covered(kind).intersects(open);
  }
}
