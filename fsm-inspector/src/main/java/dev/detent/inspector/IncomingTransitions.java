package dev.detent.inspector;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The transitions that could enter each state for the first time. */
final class IncomingTransitions {
  private final Map<State, List<Transition>> byState = new HashMap<>();

  IncomingTransitions(Chart chart) {
    for (Transition transition : chart.transitions()) {
      for (State state : transition.entrySet()) {
        byState.computeIfAbsent(state, unused -> new ArrayList<>()).add(transition);
      }
    }
  }

  List<Transition> into(State state) {
    return byState.getOrDefault(state, List.of());
  }
}
