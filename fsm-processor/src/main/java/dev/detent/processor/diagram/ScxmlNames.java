package dev.detent.processor.diagram;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.List;
import java.util.Map;

/**
 * Java names as SCXML ids and event names. Whatever is added to a name comes after a hyphen, which
 * no Java name holds; a dot would make one event name match another.
 */
final class ScxmlNames {
  private final ResolvedChart chart;
  private final Map<String, Long> eventsByName;

  ScxmlNames(ResolvedChart chart) {
    this.chart = chart;
    this.eventsByName =
        chart.eventClasses().known().stream().collect(groupingBy(EventKind::name, counting()));
  }

  String state(int node) {
    if (node == Tree.ROOT) {
      return "machine-root";
    }
    String name = token(chart.node(node).name());
    return chart.tree().isHistory(node) ? name + "-history" + chart.node(node).id() : name;
  }

  String states(List<Integer> nodes) {
    return nodes.stream().map(this::state).collect(joining(" "));
  }

  /** SCXML has no event types, so a type is replaced by the known events that it covers. */
  String events(List<EventKind> kinds) {
    return chart.eventClasses().covered(kinds).stream()
        .mapToObj(atom -> event(chart.eventClasses().known().get(atom)))
        .collect(joining(" "));
  }

  private String event(EventKind atom) {
    if (eventsByName.getOrDefault(atom.name(), 0L) == 1) {
      return token(atom.name());
    }
    String type = atom.type().canonicalName();
    return token(atom.constant() == null ? type : type + "." + atom.constant());
  }

  /** Replaces what an XML name cannot hold, such as {@code $}, by its code. */
  static String token(String name) {
    StringBuilder token = new StringBuilder();
    for (int point : name.codePoints().toArray()) {
      if (point == '.') {
        token.append('-');
      } else if (isNameCharacter(point)) {
        token.appendCodePoint(point);
      } else {
        token.append("_-%X-".formatted(point));
      }
    }
    return token.toString();
  }

  private static boolean isNameCharacter(int point) {
    // XML leaves out the three letters of Latin-1 that come before the accented ones.
    return point == '_' || (Character.isLetterOrDigit(point) && (point < 0x80 || point >= 0xC0));
  }
}
