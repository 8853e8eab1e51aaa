package dev.detent.jackson;

import com.fasterxml.jackson.databind.JavaType;
import dev.detent.jackson.Shapes.Kind;
import dev.detent.jackson.Shapes.Member;
import dev.detent.jackson.Shapes.Shape;
import dev.detent.jackson.Shapes.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds where one value differs from the copy that was read back from its JSON. */
final class Comparison {
  private static final List<Change> NONE = List.of();

  /**
   * One difference. It never holds a value, since it may be logged.
   *
   * @param path such as {@code .lines[].fee}
   * @param problem what would happen, and the remedy
   */
  record Change(String path, String problem) {}

  private final Shapes shapes;
  private final boolean mapsKeepOrder;

  /** The objects being compared, each with its copy. {@code @JsonIdentityInfo} allows cycles. */
  private final IdentityHashMap<Object, Object> open = new IdentityHashMap<>(4);

  Comparison(Shapes shapes, boolean mapsKeepOrder) {
    this.shapes = shapes;
    this.mapsKeepOrder = mapsKeepOrder;
  }

  static String returnsAs(Object original, Object copy) {
    return "is a %s and would come back as a %s"
        .formatted(original.getClass().getTypeName(), copy.getClass().getTypeName());
  }

  List<Change> changes(@Nullable Object original, @Nullable Object copy, JavaType declared) {
    // What is declared as Object is known to come back as maps, lists and plain values.
    if (original == copy || declared.isJavaLangObject()) {
      return NONE;
    }
    if (original == null || copy == null) {
      return original == null && Values.standsForNull(copy)
          ? NONE
          : change(
              (original == null
                      ? "is null and would come back with a value"
                      : "would come back as null")
                  + ". See to it that it is both written and read, or make it transient");
    }
    if (original instanceof String && original.equals(copy)) {
      return NONE;
    }
    Shape shape = shapes.of(original.getClass(), declared);
    if (shape.kind() == Kind.OWN_FORM) {
      return NONE;
    }
    boolean sameClass = original.getClass() == copy.getClass();
    if (!sameClass
        && (shape.kind() == Kind.BEAN || shapes.of(copy.getClass()).kind() != shape.kind())) {
      return otherClass(original, copy, declared);
    }
    return switch (shape.kind()) {
      case BEAN, OWN_FORM -> members(shape, original, copy);
      case COLLECTION, MAP -> container(shape, original, copy, declared);
      case ARRAY -> array(original, copy, declared);
      case REFERENCE ->
          changes(Shapes.referent(original), Shapes.referent(copy), content(declared));
      case ENTRY -> entry(original, copy, declared);
      case TREE, VALUE -> value(shape, original, copy, declared);
    };
  }

  private List<Change> value(Shape shape, Object original, Object copy, JavaType declared) {
    boolean sameClass = original.getClass() == copy.getClass();
    boolean lostSubclass = !sameClass && copy.getClass().isInstance(original);
    if (!lostSubclass && Values.areEqual(original, copy, shape.hasEquals())) {
      return NONE;
    } else if (!sameClass && shape.kind() != Kind.TREE) {
      return otherClass(original, copy, declared);
    } else if (!shape.members().isEmpty()) {
      return members(shape, original, copy);
    }
    return Values.canCompare(original, shape.hasEquals()) ? change(Values.remedy(original)) : NONE;
  }

  private static List<Change> otherClass(Object original, Object copy, JavaType declared) {
    return change(
        returnsAs(original, copy)
            + (declared.equals(Shapes.UNKNOWN)
                ? ", because JSON does not hold type arguments. Use a class without type parameters"
                : ". Declare the field with its exact class or a sealed interface, or list the"
                    + " subtypes with @JsonTypeInfo and @JsonSubTypes"));
  }

  private List<Change> members(Shape shape, Object original, Object copy) {
    if (open.put(original, copy) == copy) {
      return NONE;
    }
    List<Change> all = NONE;
    for (Member member : shape.members()) {
      List<Change> changes =
          member.storage() == Storage.OWN_FORM
              ? NONE
              : changes(member.of(original), member.of(copy), member.type());
      if (!changes.isEmpty()) {
        if (member.storage() == Storage.SHADOWED) {
          changes =
              change("is hidden by a subclass's field, so it is not stored. Rename one of them");
        } else if (shape.kind() != Kind.BEAN) {
          changes =
              change(
                  "is not stored, since a %s is not written field by field. Keep it in a class of its own, or make it transient"
                      .formatted(original.getClass().getName()));
        }
        all = new ArrayList<>(all);
        all.addAll(below("." + member.name(), changes));
      }
    }
    // One that others may refer to by id stays, so that it is compared once and not once a path.
    if (!shape.hasIdentity() || !all.isEmpty()) {
      open.remove(original);
    }
    return all;
  }

  private List<Change> container(Shape shape, Object original, Object copy, JavaType declared) {
    String behaviour = Containers.change(original, copy);
    if (behaviour != null) {
      return change(behaviour);
    }
    List<Change> changes =
        original instanceof Map<?, ?> map
            ? elements(
                map.entrySet(),
                ((Map<?, ?>) copy).entrySet(),
                mapsKeepOrder && Containers.keepsOrder(map),
                (a, b) -> entry(Objects.requireNonNull(a), Objects.requireNonNull(b), declared))
            : elements(
                (Collection<?>) original,
                (Collection<?>) copy,
                Containers.keepsOrder(original),
                (a, b) -> below("[]", changes(a, b, content(declared))));
    return changes.isEmpty() && !shape.members().isEmpty() && original.getClass() == copy.getClass()
        ? members(shape, original, copy)
        : changes;
  }

  private List<Change> array(Object original, Object copy, JavaType declared) {
    if (original instanceof Object[] elements && copy instanceof Object[] copies) {
      return elements(
          Arrays.asList(elements),
          Arrays.asList(copies),
          true,
          (a, b) -> below("[]", changes(a, b, content(declared))));
    }
    return Objects.deepEquals(original, copy) ? NONE : change(Values.remedy(original));
  }

  private List<Change> entry(Object original, Object copy, JavaType declared) {
    Map.Entry<?, ?> entry = (Map.Entry<?, ?>) original;
    Map.Entry<?, ?> other = (Map.Entry<?, ?>) copy;
    JavaType keys = declared.isMapLikeType() ? declared.getKeyType() : argument(declared, 0);
    return changes(entry.getKey(), other.getKey(), keys).isEmpty()
        ? below("[]", changes(entry.getValue(), other.getValue(), content(declared)))
        : change(
            "has a key that would come back different. Use a record, a string, a number or an enum"
                + " as its key type, or annotate the field with keyUsing");
  }

  private interface Pairing extends BiFunction<@Nullable Object, @Nullable Object, List<Change>> {}

  private List<Change> elements(
      Collection<?> original, Collection<?> copy, boolean ordered, Pairing pairing) {
    if (original.size() != copy.size()) {
      return change(
          "has %s elements and would come back with %s. Store all that tells them apart"
              .formatted(original.size(), copy.size()));
    }
    Iterator<?> copies = copy.iterator();
    for (Object element : original) {
      List<Change> changes = pairing.apply(element, copies.next());
      if (!changes.isEmpty()) {
        if (original instanceof List<?>) {
          return changes;
        }
        List<Change> inAnyOrder = inAnyOrder(original, copy, pairing, changes);
        return inAnyOrder.isEmpty() && ordered
            ? change("would come back in another order. Declare the field with its exact class")
            : inAnyOrder;
      }
    }
    return NONE;
  }

  private List<Change> inAnyOrder(
      Collection<?> original, Collection<?> copy, Pairing pairing, List<Change> ifNoneIsAlike) {
    Map<Integer, List<@Nullable Object>> unmatched = new HashMap<>();
    for (Object element : copy) {
      unmatched.computeIfAbsent(hash(element, 3), unused -> new ArrayList<>(1)).add(element);
    }
    for (Object element : original) {
      List<@Nullable Object> alike = unmatched.getOrDefault(hash(element, 3), List.of());
      List<Change> changes = ifNoneIsAlike;
      for (int i = alike.size() - 1; i >= 0 && !changes.isEmpty(); i--) {
        changes = pairing.apply(element, alike.get(i));
        if (changes.isEmpty()) {
          alike.remove(i);
        }
      }
      if (!changes.isEmpty()) {
        return changes;
      }
    }
    return NONE;
  }

  /** The same for a value and a faithful copy, even if their class has no {@code hashCode}. */
  private int hash(@Nullable Object value, int levels) {
    if (value == null || levels == 0) {
      return 0;
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return hash(entry.getKey(), levels);
    }
    Shape shape = shapes.of(value.getClass());
    int hash = Values.hasPlainHash(value) ? value.hashCode() : 0;
    if (shape.kind() == Kind.BEAN) {
      for (Member member : shape.members()) {
        boolean exact = !member.type().isJavaLangObject() && !member.type().equals(Shapes.UNKNOWN);
        if (member.storage() == Storage.STORED && exact) {
          hash = 31 * hash + hash(member.of(value), levels - 1);
        }
      }
    }
    return hash;
  }

  private static JavaType content(JavaType declared) {
    JavaType content = declared.getContentType();
    return content != null ? content : argument(declared, declared.containedTypeCount() - 1);
  }

  private static JavaType argument(JavaType declared, int index) {
    return Objects.requireNonNullElse(declared.containedType(index), Shapes.UNKNOWN);
  }

  private static List<Change> change(String problem) {
    return List.of(new Change("", problem));
  }

  private static List<Change> below(String step, List<Change> changes) {
    return changes.isEmpty()
        ? NONE
        : changes.stream()
            .map(change -> new Change(step + change.path(), change.problem()))
            .toList();
  }
}
