package dev.detent.processor.write;

import dev.detent.processor.lower.Symbol;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The names of the methods that procedures become, such as {@code enterLocked}. */
final class MethodNames {
  /** Those of the base classes that a name made from a state's could match. */
  private static final List<String> INHERITED =
      List.of("enterAny", "enterInitial", "exitAny", "exitRoot");

  private final ResolvedChart chart;
  private final Labels labels;
  private final Set<String> taken = new HashSet<>(INHERITED);
  private final Map<Symbol, String> names = new HashMap<>();

  MethodNames(ResolvedChart chart, Labels labels) {
    this.labels = labels;
    this.chart = chart;
  }

  String of(Symbol symbol) {
    // Not computeIfAbsent, because the name of a part needs that of the whole.
    String name = names.get(symbol);
    if (name == null) {
      name = symbol.role().overrides() ? symbol.role().verb() : Names.fresh(wanted(symbol), taken);
      names.put(symbol, name);
    }
    return name;
  }

  private String wanted(Symbol symbol) {
    return switch (symbol.role()) {
      case IN_LANE ->
          of(symbol.base()) + "In" + Labels.camelCase(labels.ofLane(symbol.subject())) + "Lane";
      case TIMER_IN_SLOT -> symbol.role().verb() + StorageFields.letter(symbol.subject());
      case CONTINUATION -> of(symbol.base()) + "Continued";
      case TICK_HOOKS -> of(symbol.base()) + state(symbol);
      case TAKE_TOGETHER -> symbol.role().verb();
      case DISPATCH_EVENT -> symbol.role().verb() + events(symbol);
      case FIRE_EVENT -> symbol.role().verb() + events(symbol) + "In" + state(symbol);
      case DECIDE ->
          symbol.role().verb()
              + state(symbol)
              + Names.capitalised(symbol.transition().targetMethod().name());
      case STEP, PARTS, BRANCH ->
          symbol.role().verb() + Labels.camelCase(labels.ofTransition(symbol.transition()));
      default -> symbol.role().verb() + state(symbol);
    };
  }

  private static String events(Symbol symbol) {
    List<String> events = symbol.events().stream().map(Names::ofEvent).toList();
    return events.size() > 3 ? events.get(0) + "OrOthers" : String.join("Or", events);
  }

  private String state(Symbol symbol) {
    return Names.capitalised(Names.ofState(chart, symbol.subject()));
  }
}
