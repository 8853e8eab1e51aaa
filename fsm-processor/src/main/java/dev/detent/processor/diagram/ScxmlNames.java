package dev.detent.processor.diagram;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Java names as SCXML ids and event names. Whatever is added to a name comes after a hyphen, which
 * no Java name holds; a dot would make one event name match another.
 */
final class ScxmlNames {
  /** Names that a Java method can have and a script's function cannot. */
  private static final Set<String> RESERVED =
      Set.of(
          "In",
          "arguments",
          "await",
          "debugger",
          "delete",
          "eval",
          "export",
          "function",
          "in",
          "let",
          "typeof",
          "undefined",
          "var",
          "with",
          "yield");

  /** An event of such a name would match the interpreter's own, such as {@code done.state.X}. */
  private static final Set<String> SYSTEM_EVENTS = Set.of("done", "error");

  private final ResolvedChart chart;
  private final Map<String, Set<Call.Receiver>> ownersByMethod;
  private final Map<String, Long> eventsByName;

  ScxmlNames(ResolvedChart chart) {
    this.chart = chart;
    this.eventsByName =
        chart.eventClasses().known().stream().collect(groupingBy(EventKind::name, counting()));
    this.ownersByMethod =
        chart.rootAndStates().stream()
            .flatMap(State::calls)
            .collect(groupingBy(Call::name, mapping(Call::receiver, toSet())));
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

  String isIn(int state) {
    return "In('" + state(state) + "')";
  }

  /** A script's call of a method. Where methods share a name, the argument says whose it is. */
  String call(Call call) {
    String function = RESERVED.contains(call.name()) ? call.name() + "_" : call.name();
    boolean isShared = ownersByMethod.getOrDefault(call.name(), Set.of()).size() > 1;
    return function + (isShared ? "('" + owner(call.receiver()) + "')" : "()");
  }

  private String owner(Call.Receiver receiver) {
    if (receiver instanceof Call.OnState object) {
      return state(object.state());
    }
    return receiver instanceof Call.OnClass owner ? owner.type().canonicalName() : "context";
  }

  /** SCXML has no event types, so a type is replaced by the known events that it covers. */
  String events(List<EventKind> kinds) {
    return events(chart.eventClasses().covered(kinds));
  }

  /** The known events at these positions. */
  String events(BitSet positions) {
    return positions.stream()
        .mapToObj(position -> event(chart.eventClasses().known().get(position)))
        .collect(joining(" "));
  }

  private String event(EventKind kind) {
    if (eventsByName.getOrDefault(kind.name(), 0L) == 1 && !SYSTEM_EVENTS.contains(kind.name())) {
      return token(kind.name());
    }
    String type = kind.type().canonicalName();
    return token(kind.constant() == null ? type : type + "." + kind.constant());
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
