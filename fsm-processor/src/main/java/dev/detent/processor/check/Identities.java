package dev.detent.processor.check;

import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Ids are non-negative and unique, former ones included, and so are the names of states. */
final class Identities {
  private final Problems problems;
  private final Map<Integer, State> owners = new HashMap<>();
  private final Set<Integer> used = new HashSet<>();
  private int free = 1;

  private Identities(Problems problems) {
    this.problems = problems;
  }

  static void check(ResolvedChart chart, Problems problems) {
    Identities identities = new Identities(problems);
    List<State> nodes = chart.nodes().subList(1, chart.nodes().size());
    for (State node : nodes) {
      identities.used.add(node.id());
      identities.used.addAll(node.formerIds());
    }
    nodes.forEach(node -> identities.claim(node, node.id(), node.origin().at("id")));
    for (State node : nodes) {
      for (int i = 0; i < node.formerIds().size(); i++) {
        identities.claim(node, node.formerIds().get(i), node.origin().at("formerIds", i));
      }
    }
    Map<String, State> names = new HashMap<>();
    for (State state : chart.states()) {
      State other = names.putIfAbsent(state.name(), state);
      if (other != null) {
        problems.add(
            state.origin().at("name"),
            Message.DUPLICATE_NAME,
            other.type().canonicalName(),
            state.type().canonicalName(),
            state.name());
      }
    }
  }

  private void claim(State node, int id, Origin origin) {
    if (id < 0) {
      problems.add(origin, Message.NEGATIVE_ID, node.type().simpleName(), id);
      return;
    }
    State other = owners.putIfAbsent(id, node);
    if (other != null) {
      while (!used.add(free)) {
        free++;
      }
      problems.add(
          origin,
          Message.DUPLICATE_ID,
          node.type().simpleName(),
          id,
          other.type().simpleName(),
          free);
    }
  }
}
