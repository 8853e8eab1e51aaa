package dev.detent.processor.check;

import dev.detent.processor.model.Inclusion;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Ids are non-negative and unique, former ones included, and so are the names of states. */
final class Identities {
  private final ResolvedChart chart;
  private final Tree tree;
  private final Problems problems;
  private final Map<Integer, State> owners = new HashMap<>();
  private final Set<Integer> used = new HashSet<>();

  private Identities(ResolvedChart chart, Problems problems) {
    this.chart = chart;
    this.tree = chart.tree();
    this.problems = problems;
  }

  static void check(ResolvedChart chart, Problems problems) {
    Identities identities = new Identities(chart, problems);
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
      if (other != null && !identities.havePrefixFromNamesakes(state, other)) {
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
    if (other == null) {
      return;
    }
    int includer = tree.includerOf(node.index());
    if (includer != tree.includerOf(other.index())) {
      reportOverlap(node, other, id);
      return;
    }
    int offset = includer == Tree.ROOT ? 0 : inclusion(includer).idOffset();
    int free = 1;
    while (!used.add(offset + free)) {
      free++;
    }
    problems.add(
        origin,
        Message.DUPLICATE_ID,
        node.type().simpleName(),
        id - offset,
        other.type().simpleName(),
        free);
  }

  /** Blames the outermost {@code @Include} that only one of the two came by. */
  private void reportOverlap(State node, State other, int id) {
    int includer = outermostIncluder(node.index(), other.index());
    if (includer == Tree.ROOT) {
      reportOverlap(other, node, id);
      return;
    }
    problems.add(
        inclusion(includer).origin().at("idOffset"),
        Message.OVERLAPPING_IDS,
        chart.nameOf(node.index()),
        id,
        chart.nameOf(other.index()),
        chart.node(includer).type().simpleName());
  }

  /** Of the copies that hold a node and not the other; the root if there is none. */
  private int outermostIncluder(int node, int other) {
    int found = Tree.ROOT;
    for (int next = tree.includerOf(node);
        !tree.isBelow(other, next);
        next = tree.includerOf(next)) {
      found = next;
    }
    return found;
  }

  /** Two includers of one name are one mistake, and not one for each state of their copies. */
  private boolean havePrefixFromNamesakes(State one, State other) {
    int first = tree.includerOf(one.index());
    int second = tree.includerOf(other.index());
    return first != second
        && Math.min(first, second) != Tree.ROOT
        && chart.node(first).name().equals(chart.node(second).name());
  }

  private Inclusion inclusion(int includer) {
    return Objects.requireNonNull(chart.inclusion(includer));
  }
}
