package dev.detent.jackson;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.PriorityBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * How collections and maps behave, apart from what they hold. Their class need not come back: a
 * {@code List.of} returns as an {@code ArrayList}. What they do with the next element must.
 */
final class Containers {
  private static final String INITIALISE =
      "Create it in the field's initialiser, or in the constructor of its record";

  private Containers() {}

  /** How the copy would behave differently and what to do about it, or null. */
  static @Nullable String change(Object original, Object copy) {
    boolean sameClass = original.getClass() == copy.getClass();
    if (sameClass && (original instanceof ArrayList<?> || original instanceof LinkedHashSet<?>)) {
      return null;
    }
    Comparator<?> order = orderOf(original);
    if (order != null && !Comparators.areAlike(order, orderOf(copy))) {
      if (order != Comparator.naturalOrder()) {
        return "would lose its comparator. " + INITIALISE + ", and keep that comparator";
      } else if (!isReadOnly(original)) {
        return "would no longer sort what is added to it. Declare it as a "
            + original.getClass().getSimpleName()
            + ", or create it in the field's initialiser";
      }
    }
    if (capacityOf(original) < Integer.MAX_VALUE && capacityOf(original) != capacityOf(copy)) {
      return "would lose its capacity. Store a Deque, and keep the limit in your code";
    }
    if (isInAccessOrder(original) && !isInAccessOrder(copy)) {
      return "would lose its access order. Use insertion order, and put an entry again when it is used";
    }
    if (original instanceof Properties properties
        && !properties.keySet().containsAll(properties.stringPropertyNames())) {
      return "would lose its defaults. Copy them into it";
    }
    if (!sameClass && hasRulesOfItsOwn(original, copy)) {
      return Comparison.returnsAs(original, copy) + ". Declare the field with its exact class";
    }
    return null;
  }

  /** Whether the order of iteration is part of its value. */
  static boolean keepsOrder(Object container) {
    return container instanceof List<?>
        || container instanceof Deque<?>
        || container instanceof LinkedHashSet<?>
        || container instanceof LinkedHashMap<?, ?>
        || container instanceof SortedSet<?>
        || container instanceof SortedMap<?, ?>;
  }

  /** Whether it extends a finished class such as {@code ArrayList}, not an abstract one. */
  static boolean extendsJdkClass(Class<?> type) {
    Class<?> ancestor = type;
    while (!Classes.isJdk(ancestor)) {
      ancestor = ancestor.getSuperclass();
    }
    return ancestor != type
        && ancestor != Object.class
        && !Modifier.isAbstract(ancestor.getModifiers());
  }

  private static boolean hasRulesOfItsOwn(Object original, Object copy) {
    if (original instanceof IdentityHashMap<?, ?>
        || (original instanceof Set<?> && !(copy instanceof Set<?>))) {
      return true;
    }
    if (original instanceof Queue<?> && orderOf(original) == null) {
      boolean firstInFirstOut =
          original instanceof Deque<?>
              || original instanceof BlockingQueue<?>
              || original instanceof ConcurrentLinkedQueue<?>;
      if (!firstInFirstOut) {
        return true;
      }
    }
    // A subclass that adds nothing, such as one with double braces, is as good as its parent.
    Class<?> type = original.getClass();
    return extendsJdkClass(type)
        && (!Classes.isJdk(type.getSuperclass())
            || Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> !method.isSynthetic())
            || Arrays.stream(type.getDeclaredFields())
                .anyMatch(
                    field -> !field.isSynthetic() && !Modifier.isStatic(field.getModifiers())));
  }

  /** Null if it does not sort. */
  private static @Nullable Comparator<?> orderOf(Object container) {
    Comparator<?> order;
    if (container instanceof PriorityQueue<?> queue) {
      order = queue.comparator();
    } else if (container instanceof PriorityBlockingQueue<?> queue) {
      order = queue.comparator();
    } else if (container instanceof SortedMap<?, ?> map) {
      order = map.comparator();
    } else if (container instanceof SortedSet<?> set) {
      order = set.comparator();
    } else if (container.getClass().getEnclosingClass() == Collections.class) {
      // A spliterator sees through the unmodifiable and synchronized wrappers.
      Collection<?> keys =
          container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
      Spliterator<?> elements = keys.spliterator();
      if (!elements.hasCharacteristics(Spliterator.SORTED)) {
        return null;
      }
      order = elements.getComparator();
    } else {
      return null;
    }
    return order == null ? Comparator.naturalOrder() : order;
  }

  /** No interface says this, so the name has to. */
  private static boolean isReadOnly(Object container) {
    String name = container.getClass().getSimpleName();
    return name.contains("Unmodifiable") || name.contains("Immutable") || name.contains("Empty");
  }

  private static long capacityOf(Object container) {
    return container instanceof BlockingQueue<?> queue
        ? (long) queue.remainingCapacity() + queue.size()
        : Integer.MAX_VALUE;
  }

  /** No method says this either, so it looks whether reading the first key moves it. */
  @SuppressWarnings({"unchecked", "ReturnValueIgnored"}) // Only a clone is given other keys.
  private static boolean isInAccessOrder(Object container) {
    if (container.getClass() != LinkedHashMap.class) {
      return false;
    }
    LinkedHashMap<Object, Object> map = (LinkedHashMap<Object, Object>) container;
    if (map.size() < 2) {
      map = (LinkedHashMap<Object, Object>) map.clone();
      map.put(false, "");
      map.put(true, "");
    }
    Object first = map.keySet().iterator().next();
    map.get(first);
    if (map.keySet().iterator().next() == first) {
      return false;
    }
    // Reading all the other keys puts the first one back in its place.
    new ArrayList<>(map.keySet()).subList(0, map.size() - 1).forEach(map::get);
    return true;
  }
}
