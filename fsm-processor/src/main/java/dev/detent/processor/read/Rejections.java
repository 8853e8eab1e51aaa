package dev.detent.processor.read;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What the {@code @Reject}s of one state name, and their reasons. */
final class Rejections {
  private static final Comparator<EventKind> BY_KEY = Comparator.comparing(EventKind::key);

  private final Set<EventKind> events = new TreeSet<>(BY_KEY);
  private final Map<EventKind, String> reasons = new TreeMap<>(BY_KEY);

  void add(String state, Annotation annotation, List<EventKind> named, Reading reading) {
    events.addAll(named);
    String reason = annotation.text("reason");
    for (EventKind event : reason.isEmpty() ? List.<EventKind>of() : named) {
      String other = reasons.putIfAbsent(event, reason);
      if (other != null && !other.equals(reason)) {
        reading.problems.add(
            annotation.origin().at("reason"),
            Message.TWO_REASONS,
            state,
            event.name(),
            Text.escape(other),
            Text.escape(reason));
        return;
      }
    }
  }

  List<EventKind> events() {
    return List.copyOf(events);
  }

  Map<EventKind, String> reasons() {
    return Collections.unmodifiableMap(reasons);
  }
}
