package dev.detent.processor.release;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.EventKind.Form;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Declares a chart's events, or its exceptions, in a lock file. {@link LockedEvents} reads them.
 */
final class KindLines {
  private final String keyword;

  /** By key. */
  private final Map<String, EventKind> kinds = new TreeMap<>();

  /** By key, what the lock calls each: its name, or its key if two share a name. */
  private final Map<String, String> labels = new HashMap<>();

  KindLines(String keyword, Stream<EventKind> all) {
    this.keyword = keyword;
    all.forEach(kind -> kinds.put(kind.key(), kind));
    Map<String, Long> uses =
        kinds.values().stream()
            .collect(Collectors.groupingBy(EventKind::name, Collectors.counting()));
    kinds.forEach(
        (key, kind) -> labels.put(key, uses.getOrDefault(kind.name(), 0L) > 1 ? key : kind.name()));
  }

  List<String> lines() {
    boolean combinable = kinds.values().stream().anyMatch(it -> it.form() == Form.OPEN_INTERFACE);
    return kinds.values().stream().map(kind -> line(kind, combinable).toString()).toList();
  }

  /** What the other lines call these, sorted. */
  List<String> labels(List<EventKind> some) {
    return some.stream().map(this::label).distinct().sorted().toList();
  }

  /**
   * Supertypes that are no events, such as {@code Record}, matter only where one class can be of
   * two unrelated types: their number then decides whose handler is tried first.
   */
  private LockLine line(EventKind kind, boolean withAllSupertypes) {
    List<String> supertypes =
        kind.supertypes().stream().filter(key -> !key.equals(kind.key())).sorted().toList();
    return new LockLine(keyword)
        .with("name", label(kind))
        .with("key", kind.key())
        .with("form", LockWords.word(LockWords.FORMS, kind.form()))
        .withAll("is", supertypes.stream().map(labels::get).filter(Objects::nonNull).toList())
        .withAll(
            "also",
            supertypes.stream()
                .filter(key -> withAllSupertypes && !labels.containsKey(key))
                .toList())
        .withFlag("internal", kind.internal());
  }

  private String label(EventKind kind) {
    return Objects.requireNonNull(labels.get(kind.key()));
  }
}
