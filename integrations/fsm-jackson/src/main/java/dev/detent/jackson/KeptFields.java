package dev.detent.jackson;

import dev.detent.jackson.Shapes.Kind;
import dev.detent.jackson.Shapes.Shape;
import dev.detent.runtime.store.CodecException;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries unknown fields from a decode to the next encode of the same context, data and events.
 *
 * <p>They follow their owner wherever it moves. If a new object of its class has taken the owner's
 * place in a field or under a key, as happens when a record is "changed", they pass to that. In a
 * list the newcomer may as well be another thing altogether, so there the save is refused.
 */
final class KeptFields {
  private static final int BYTES_PER_OBJECT = 128;
  private static final int BYTES_PER_PLACE = 200;

  /** A place in a collection or an array, as opposed to a field's name or a map's key. */
  private record Index(int position) {}

  /** An object that had unknown fields, or led to one that had. */
  private record Place(
      WeakReference<Object> object,
      @Nullable Class<?> beanClass,
      Map<String, String> fields,
      Map<@Nullable Object, Place> below) {}

  /** Refers to objects weakly, since it must not outlive them. */
  private record Document(List<Place> roots, List<WeakReference<Object>> objects) {}

  private final Shapes shapes;
  private final WeakIdentityMap<Document> documents = new WeakIdentityMap<>();

  KeptFields(Shapes shapes) {
    this.shapes = shapes;
  }

  /** {@code roots} are the context, the data and the events that were just read. */
  void remember(List<Object> roots, UnknownFields found, HeapBudget budget) {
    if (found.isEmpty()) {
      return;
    }
    Set<Object> seen = identitySet();
    List<Place> places = new ArrayList<>();
    for (Object root : roots) {
      Place place = survey(root, found, seen, budget);
      if (place != null) {
        places.add(place);
      }
    }
    found.requireOwnersAmong(seen);
    Document document = new Document(places, seen.stream().map(WeakReference::new).toList());
    roots.stream().filter(seen::contains).forEach(root -> documents.put(root, document));
  }

  private @Nullable Place survey(
      @Nullable Object object, UnknownFields found, Set<Object> seen, HeapBudget budget) {
    if (object == null || !hasParts(object) || !seen.add(object)) {
      return null;
    }
    budget.keep(BYTES_PER_OBJECT);
    Map<@Nullable Object, Place> below = new HashMap<>(2);
    forEachPart(
        object,
        (step, part) -> {
          Place place = survey(part, found, seen, budget);
          if (place != null) {
            below.put(step, place);
          }
        });
    if (below.isEmpty() && found.of(object).isEmpty()) {
      return null;
    }
    budget.keep(BYTES_PER_PLACE);
    boolean bean = shapes.of(object.getClass()).kind() == Kind.BEAN;
    return new Place(
        new WeakReference<>(object),
        bean ? object.getClass() : null,
        found.of(object),
        below.isEmpty() ? Map.of() : below);
  }

  /**
   * The fields to write with the objects that are about to be written.
   *
   * @param decodedData by state id, the data as it was read, which may all have been replaced since
   */
  UnknownFields recall(Payloads<?> payloads, Map<Integer, Object> decodedData) {
    List<Object> roots = payloads.objects();
    IdentityHashMap<@Nullable Object, @Nullable Object> successors = new IdentityHashMap<>(2);
    decodedData.forEach((id, former) -> successors.put(former, payloads.data().get(id)));
    List<Object> known = new ArrayList<>(roots);
    known.addAll(decodedData.values());
    Set<Document> sources = Collections.newSetFromMap(new IdentityHashMap<>(2));
    for (Object root : known) {
      Document document = documents.get(root);
      if (document != null) {
        sources.add(document);
      }
    }
    UnknownFields fields = new UnknownFields();
    if (!sources.isEmpty()) {
      Set<Object> present = reachableFrom(roots);
      for (Document document : sources) {
        Set<Object> old = identitySet();
        document.objects().forEach(object -> old.add(object.get()));
        Handover handover = new Handover(present, old, fields);
        document
            .roots()
            .forEach(root -> handover.pass(root, successors.get(root.object().get()), false));
      }
    }
    return fields;
  }

  private final class Handover {
    private final Set<Object> present;
    private final Set<Object> old;
    private final UnknownFields fields;

    Handover(Set<Object> present, Set<Object> old, UnknownFields fields) {
      this.present = present;
      this.old = old;
      this.fields = fields;
    }

    /**
     * Finds who has the fields of this place and of those below it now.
     *
     * @param occupant what is in that place now
     * @param inDoubt whether the way to the occupant leads through a new element of a collection
     */
    void pass(Place place, @Nullable Object occupant, boolean inDoubt) {
      Object heir = place.object().get();
      boolean doubtful = false;
      if (heir == null || !present.contains(heir)) {
        boolean successor =
            occupant != null
                && !old.contains(occupant)
                && (place.beanClass() == null || place.beanClass() == occupant.getClass());
        heir = successor ? occupant : null;
        doubtful = inDoubt;
      }
      Map<@Nullable Object, @Nullable Object> parts = new HashMap<>();
      if (heir != null) {
        give(place.fields(), heir, doubtful);
        if (!place.below().isEmpty()) {
          forEachPart(heir, parts::put);
        }
      }
      for (Map.Entry<@Nullable Object, Place> entry : place.below().entrySet()) {
        Object step = entry.getKey();
        pass(entry.getValue(), parts.get(step), doubtful || step instanceof Index);
      }
    }

    private void give(Map<String, String> unknown, Object heir, boolean doubtful) {
      if (unknown.isEmpty()) {
        return;
      }
      if (doubtful) {
        throw new CodecException(
            ("A %s in a collection had the unknown field \"%s\", and a new one has taken its place."
                    + " Only the release that knows the field can tell whether it belongs to that.")
                .formatted(
                    heir.getClass().getName(), Text.shortened(unknown.keySet().iterator().next())));
      }
      fields.put(heir, unknown);
    }
  }

  private Set<Object> reachableFrom(List<Object> roots) {
    Set<Object> reached = identitySet();
    Deque<Object> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      Object object = waiting.pop();
      if (reached.add(object)) {
        forEachPart(
            object,
            (step, part) -> {
              if (part != null && hasParts(part)) {
                waiting.push(part);
              }
            });
      }
    }
    return reached;
  }

  private boolean hasParts(Object object) {
    return switch (shapes.of(object.getClass()).kind()) {
      case BEAN, COLLECTION, MAP, REFERENCE, ENTRY -> true;
      case ARRAY -> object instanceof Object[];
      case TREE, VALUE, OWN_FORM -> false;
    };
  }

  private interface PartAction {
    void accept(@Nullable Object step, @Nullable Object part);
  }

  private void forEachPart(Object object, PartAction action) {
    Shape shape = shapes.of(object.getClass());
    if (shape.kind() == Kind.BEAN) {
      shape.members().forEach(member -> action.accept(member.name(), member.of(object)));
    } else if (shape.kind() == Kind.REFERENCE) {
      action.accept("", Shapes.referent(object));
    } else if (object instanceof Map<?, ?> map) {
      map.forEach(action::accept);
    } else if (object instanceof Map.Entry<?, ?> entry) {
      action.accept(entry.getKey(), entry.getValue());
    } else if (object instanceof Object[] array) {
      forEachPart(Arrays.asList(array), action);
    } else if (object instanceof Collection<?> elements) {
      int position = 0;
      for (Object element : elements) {
        action.accept(new Index(position++), element);
      }
    }
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
