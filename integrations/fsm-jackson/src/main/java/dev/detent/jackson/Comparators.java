package dev.detent.jackson;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether two comparators were made in the same way. Few have an {@code equals}, and their class
 * says too little: {@code comparing(Job::cost)} and {@code comparing(Job::age)} share one. So they
 * are taken apart, down to the user's lambdas and the values that those capture.
 */
final class Comparators {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private Comparators() {}

  static boolean areAlike(Comparator<?> original, @Nullable Comparator<?> copy) {
    return new Comparators().alike(original, copy);
  }

  private boolean alike(@Nullable Object original, @Nullable Object copy) {
    if (original == null || copy == null) {
      return original == copy;
    } else if (original.equals(copy)) {
      return true;
    } else if (original.getClass() != copy.getClass()) {
      return false;
    }
    Class<?> type = original.getClass();
    boolean closed = Classes.isJdk(type) && !(original instanceof Serializable);
    if (!closed
        && !(original instanceof Enum<?>)
        && (original instanceof Comparator<?> || type.isSynthetic())) {
      return !seen.add(original) || allAlike(parts(original), parts(copy));
    } else if (type.isArray()) {
      return Arrays.deepEquals(new Object[] {original}, new Object[] {copy});
    }
    // What is not a plain value is usually a part of the context, which is compared on its own.
    boolean value = Classes.isJdk(type) || type.isRecord() || original instanceof Enum<?>;
    return !value || !Classes.hasEquals(type);
  }

  private boolean allAlike(List<@Nullable Object> originals, List<@Nullable Object> copies) {
    if (originals.size() != copies.size()) {
      return false;
    }
    for (int i = 0; i < originals.size(); i++) {
      if (!alike(originals.get(i), copies.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static List<@Nullable Object> parts(Object function) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (!Classes.isJdk(function.getClass())) {
      for (Field field : Classes.instanceFields(function.getClass())) {
        if (!Modifier.isTransient(field.getModifiers()) && Classes.open(field)) {
          parts.add(Classes.read(field, function));
        }
      }
    } else {
      addPartsOfJdk(function, parts);
    }
    return parts;
  }

  /**
   * The JDK's fields are closed to reflection, but its comparators show them to an object stream.
   * The stream keeps their structure and flags, and sets the rest aside. Nothing is ever read from
   * it.
   */
  private static void addPartsOfJdk(Object comparator, List<@Nullable Object> parts) {
    ByteArrayOutputStream structure = new ByteArrayOutputStream();
    try (ObjectOutputStream stream =
        new ObjectOutputStream(structure) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected @Nullable Object replaceObject(Object part) {
            if (part instanceof SerializedLambda
                || part instanceof Object[]
                || (part instanceof Comparator<?>
                    && part instanceof Serializable
                    && Classes.isJdk(part.getClass()))) {
              return part;
            }
            parts.add(part);
            return null;
          }
        }) {
      stream.writeObject(comparator);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    parts.add(HexFormat.of().formatHex(structure.toByteArray()));
  }
}
