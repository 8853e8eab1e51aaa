package dev.detent.processor.release;

import com.squareup.javapoet.ClassName;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.EventKind.Form;
import dev.detent.processor.model.Events;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The events of a lock file, or its exceptions, by the names that its other lines use. */
final class LockedEvents {
  private final Map<String, EventKind> byLabel = new LinkedHashMap<>();

  LockedEvents(List<LockLine> lines) throws UnreadableLock {
    Map<String, String> keys = new HashMap<>();
    for (LockLine line : lines) {
      keys.put(line.text("name"), line.text("key"));
    }
    for (LockLine line : lines) {
      String key = line.text("key");
      Set<String> supertypes = new HashSet<>(line.texts("also"));
      supertypes.add(key);
      for (String label : line.texts("is")) {
        supertypes.add(find(keys, label, line));
      }
      String[] typeAndConstant = key.split("#", 2);
      ClassName type = className(typeAndConstant[0]);
      byLabel.put(
          line.text("name"),
          new EventKind(
              key,
              type,
              type,
              typeAndConstant.length == 2 ? typeAndConstant[1] : null,
              Set.copyOf(supertypes),
              line.oneOf("form", LockWords.FORMS),
              line.has("internal")));
    }
  }

  /** Only its canonical and simple names are right: an outer class counts as a package. */
  static ClassName className(String canonicalName) {
    int dot = canonicalName.lastIndexOf('.');
    return ClassName.get(
        canonicalName.substring(0, Math.max(dot, 0)), canonicalName.substring(dot + 1));
  }

  Events events(LockLine machine) throws UnreadableLock {
    return new Events(
        machine.has("events") ? find(byLabel, machine.text("events"), machine) : null,
        machine.has("enum"),
        byLabel.values().stream()
            .filter(kind -> kind.form() != Form.GROUP)
            .sorted(Comparator.comparing(kind -> kind.type().canonicalName()))
            .toList(),
        Map.of(),
        Set.of());
  }

  List<EventKind> kinds(List<String> labels, LockLine line) throws UnreadableLock {
    List<EventKind> kinds = new ArrayList<>();
    for (String label : labels) {
      kinds.add(find(byLabel, label, line));
    }
    kinds.sort(Comparator.comparing(EventKind::key));
    return kinds;
  }

  private static <T> T find(Map<String, T> known, String label, LockLine line)
      throws UnreadableLock {
    T found = known.get(label);
    if (found == null) {
      throw line.wrong("names an event or exception that the file lacks");
    }
    return found;
  }
}
