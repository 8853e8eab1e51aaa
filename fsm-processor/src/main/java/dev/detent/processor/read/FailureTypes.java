package dev.detent.processor.read;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;

/** Reads the exceptions that an {@code @OnError} names. Each is described like an event type. */
final class FailureTypes {
  private static final String LIMIT = "dev.detent.runtime.LimitExceededException";

  private final EventReader events;
  private final Reading reading;
  private final Map<EventKind, TypeMirror> mirrors = new HashMap<>();

  FailureTypes(EventReader events, Reading reading) {
    this.events = events;
    this.reading = reading;
  }

  /** The type that generated code has for whatever it caught. */
  TypeMirror exception() {
    return reading.elements.getTypeElement(EventKind.EXCEPTION).asType();
  }

  TypeMirror typeOf(EventKind failure) {
    return Objects.requireNonNull(mirrors.get(failure));
  }

  /** Empty if there is a mistake, which is reported. */
  List<EventKind> read(Annotation annotation) {
    if (!annotation.has("value")) {
      return List.of(kind(exception()));
    }
    if (annotation.values("value").isEmpty()) {
      reading.reportGraphError(annotation.origin().at("value"), Message.NO_FAILURE_NAMED);
    }
    List<EventKind> named = new ArrayList<>();
    for (Item<TypeMirror> item : annotation.items("value", TypeMirror.class)) {
      EventKind kind = Access.asElement(item.value()) == null ? null : kind(item.value());
      String name = StateReferences.nameOf(item.value());
      if (kind == null || !kind.supertypes().contains(EventKind.EXCEPTION)) {
        reading.reportGraphError(item.origin(), Message.NOT_AN_EXCEPTION, name);
      } else if (kind.key().equals(LIMIT)) {
        reading.reportGraphError(item.origin(), Message.LIMIT_IS_NOT_OFFERED);
      } else {
        Access.require(item.value(), item.origin(), reading);
        named.add(kind);
      }
    }
    if (named.size() < annotation.values("value").size()) {
      reading.whole = false;
      return List.of();
    }
    return named.stream().distinct().sorted(Comparator.comparing(EventKind::key)).toList();
  }

  private EventKind kind(TypeMirror type) {
    EventKind kind = events.describe(type);
    mirrors.put(kind, type);
    return kind;
  }
}
