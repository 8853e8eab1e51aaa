package dev.detent.processor.write;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Names for what the user has not named: transitions, timers and lanes. All are in upper case. */
final class Labels {
  private final ResolvedChart chart;
  private final List<String> transitions = new ArrayList<>();
  private final List<String> lanes = new ArrayList<>(List.of("MAIN"));

  Labels(ResolvedChart chart) {
    this.chart = chart;
    Set<String> taken = new HashSet<>();
    for (State state : chart.nodes()) {
      List<String> own = new ArrayList<>();
      state.transitions().forEach(transition -> own.add(byEffect(transition)));
      tellApart(own, state.transitions(), Labels::cause);
      tellApart(own, state.transitions(), Labels::condition);
      own.forEach(name -> transitions.add(Names.fresh(name, taken)));
    }
    nameLanes();
  }

  /** Such as {@code LOCKED_TO_UNLOCKED}, with its cause and its guard where others go there too. */
  String ofTransition(Transition transition) {
    return transitions.get(transition.index());
  }

  /** Such as {@code OPEN_AFTER_5_S}. */
  String ofTimer(Transition timer) {
    return chart.node(timer.source()).name() + cause(timer);
  }

  /** The name of the region that a lane is for. */
  String ofLane(int lane) {
    return lanes.get(lane);
  }

  private String byEffect(Transition transition) {
    String source = chart.node(transition.source()).name();
    if (transition.isTargetless()) {
      return source + "_STAYS";
    }
    return source + "_TO_" + (transition.pop() ? "POP" : some(transition.targets(), "_AND_"));
  }

  /** The names of the first two states. */
  private String some(List<Integer> states, String conjunction) {
    String first = chart.node(states.get(0)).name();
    return states.size() == 1
        ? first
        : first + conjunction + (states.size() == 2 ? chart.node(states.get(1)).name() : "OTHERS");
  }

  private static void tellApart(
      List<String> names, List<Transition> transitions, Function<Transition, String> suffix) {
    Map<String, Integer> counts = new HashMap<>();
    names.forEach(name -> counts.merge(name, 1, Integer::sum));
    for (int i = 0; i < names.size(); i++) {
      if (counts.getOrDefault(names.get(i), 0) > 1) {
        names.set(i, names.get(i) + suffix.apply(transitions.get(i)));
      }
    }
  }

  private static String cause(Transition transition) {
    return transition.kinds().isEmpty()
        ? "_" + upperCase(transition.cause())
        : "_ON_" + upperCase(transition.kinds().get(0).name());
  }

  private static String condition(Transition transition) {
    Transition.Guard guard = transition.guard();
    return guard == null
        ? ""
        : (guard.negated() ? "_UNLESS_" : "_IF_") + upperCase(guard.call().name());
  }

  /** The regions of two parallel states share lanes, if those are never active together. */
  private void nameLanes() {
    Tree tree = chart.tree();
    Map<Integer, List<Integer>> regions = new TreeMap<>();
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      if (tree.lane(state) != tree.lane(tree.parent(state))) {
        regions.computeIfAbsent(tree.lane(state), unused -> new ArrayList<>()).add(state);
      }
    }
    Set<String> taken = new HashSet<>(lanes);
    regions.values().forEach(states -> lanes.add(Names.fresh(some(states, "_OR_"), taken)));
  }

  /** {@code after windUp()} becomes {@code AFTER_WIND_UP}. */
  private static String upperCase(String text) {
    StringBuilder words = new StringBuilder();
    int previous = '_';
    for (int letter : text.replace("()", "").replace(' ', '_').codePoints().toArray()) {
      if (Character.isUpperCase(letter) && Character.isLowerCase(previous)) {
        words.append('_');
      }
      words.appendCodePoint(Character.toUpperCase(letter));
      previous = letter;
    }
    return words.toString();
  }

  /** {@code TURN_KEY} becomes {@code TurnKey}. */
  static String camelCase(String constant) {
    StringBuilder words = new StringBuilder();
    for (String word : constant.toLowerCase(Locale.ROOT).split("_", -1)) {
      words.append(word.isEmpty() ? "" : Names.capitalised(word));
    }
    return words.toString();
  }
}
