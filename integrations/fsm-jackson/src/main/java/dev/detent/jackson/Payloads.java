package dev.detent.jackson;

import dev.detent.runtime.store.Saved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The user's own objects in a document: its deferred events, its states' data and its context. */
record Payloads<E>(List<E> events, Map<Integer, Object> data, @Nullable Object context) {
  static <E> Payloads<E> of(Saved<E, ?> saved) {
    return new Payloads<>(saved.snapshot().deferred(), saved.snapshot().data(), saved.context());
  }

  static <E> Payloads<E> of(E event) {
    return new Payloads<>(List.of(event), Map.of(), null);
  }

  List<Object> objects() {
    List<Object> objects = new ArrayList<>(events);
    objects.addAll(data.values());
    if (context != null) {
      objects.add(context);
    }
    return objects;
  }
}
