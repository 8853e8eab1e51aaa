package dev.detent.jackson;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.detent.runtime.store.CodecException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds what was just written against what was read back from it. */
final class RoundTrip {
  private final Shapes shapes;
  private final Losses losses;
  private final JavaType contextType;
  private final JavaType comparedAs;
  private final boolean mapsKeepOrder;

  RoundTrip(Mappers mappers, Shapes shapes, Losses losses, JavaType contextType) {
    this.shapes = shapes;
    this.losses = losses;
    this.contextType = contextType;
    // A generic class given without its arguments has not declared them to be Object.
    this.comparedAs =
        contextType.hasGenericTypes() || contextType.isContainerType()
            ? contextType
            : Shapes.UNKNOWN;
    this.mapsKeepOrder = !mappers.main().isEnabled(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
  }

  /** Refused even where losses are only logged. */
  void requireSameClass(@Nullable Object context, @Nullable Object copy) {
    if (context == null && !contextType.hasRawClass(Void.class)) {
      throw new CodecException(
          "The JSON at /context is null, which is not a " + contextType.toCanonical() + ".");
    }
    boolean container = context instanceof Collection<?> || context instanceof Map<?, ?>;
    if (context != null
        && (copy == null || (!container && copy.getClass() != context.getClass()))) {
      throw new CodecException(
          "The context is a %s and would return as a %s. Name its subtypes with @JsonSubTypes."
              .formatted(context.getClass().getName(), contextType.getRawClass().getName()));
    }
  }

  void check(String subject, Payloads<?> written, Payloads<?> read) {
    Comparison comparison = new Comparison(shapes, mapsKeepOrder);
    Set<String> problems = new LinkedHashSet<>();
    add("context", comparison.changes(written.context(), read.context(), comparedAs), problems);
    for (int i = 0; i < written.events().size(); i++) {
      Object event = written.events().get(i);
      add(
          event.getClass().getSimpleName(),
          comparison.changes(event, read.events().get(i), Shapes.UNKNOWN),
          problems);
    }
    written
        .data()
        .forEach(
            (id, value) ->
                add(
                    value.getClass().getSimpleName(),
                    comparison.changes(value, read.data().get(id), Shapes.UNKNOWN),
                    problems));
    if (!problems.isEmpty()) {
      losses.report(subject, List.copyOf(problems));
    }
  }

  private static void add(String root, List<Comparison.Change> changes, Set<String> problems) {
    for (Comparison.Change change : changes) {
      problems.add(root + change.path() + " " + change.problem() + ".");
    }
  }
}
