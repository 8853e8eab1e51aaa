package dev.detent.jackson;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's own objects in a document: its deferred events and its context. */
record Payloads<E, C extends @Nullable Object>(List<E> events, C context) {
  static <E> Payloads<E, @Nullable Void> of(E event) {
    return new Payloads<E, @Nullable Void>(List.of(event), null);
  }

  List<Object> objects() {
    List<Object> objects = new ArrayList<>(events);
    if (context != null) {
      objects.add(context);
    }
    return objects;
  }
}
