package dev.detent.jackson;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's own objects in a document: its deferred events and its context. */
record Payloads<E>(List<E> events, @Nullable Object context) {
  static <E> Payloads<E> of(E event) {
    return new Payloads<>(List.of(event), null);
  }

  List<Object> objects() {
    List<Object> objects = new ArrayList<>(events);
    if (context != null) {
      objects.add(context);
    }
    return objects;
  }
}
