package dev.detent.tests.random;

import dev.detent.runtime.Chart.Kind;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Changes a random chart so that some methods return their target, and some states carry data. It
 * then removes whatever might enter those states in another way, by cruder rules than the
 * processor's.
 */
final class DataGenerator {
  private final RandomChart chart;
  private final Dice dice;
  private int methods;

  private DataGenerator(RandomChart chart) {
    this.chart = chart;
    dice = new Dice(~chart.seed());
  }

  static RandomChart withErrors(long seed) {
    return new DataGenerator(ChartGenerator.withErrors(seed)).convert(100);
  }

  static RandomChart valid(long seed) {
    return valid(ChartGenerator.generate(seed));
  }

  static RandomChart valid(RandomChart chart) {
    return new DataGenerator(chart).convert(100);
  }

  /** A chart in which some of the doubtful transitions are left, so that it may lack data. */
  static RandomChart careless(long seed) {
    return new DataGenerator(ChartGenerator.generate(seed)).convert(70);
  }

  private RandomChart convert(int carefulPercent) {
    List<Node> data =
        chart.states().stream()
            .filter(it -> isOnlyEnteredOnPurpose(it) && dice.percent(60))
            .toList();
    data.forEach(state -> state.data = true);
    for (Edge edge : edges()) {
      if (canReturn(edge) && (edge.targets.get(0).data || dice.percent(50))) {
        makeReturn(edge, data);
      }
    }
    for (Edge edge : edges()) {
      boolean isPlain = edge.targets.stream().noneMatch(Node::isHistory) && !edge.pop && !edge.push;
      if (isPlain || dice.percent(carefulPercent)) {
        data.forEach(state -> protect(state, edge));
      }
    }
    return chart;
  }

  private List<Edge> edges() {
    return chart.root().subtree().stream().flatMap(state -> state.edges.stream()).toList();
  }

  /** Whether no default entry or fallback leads into a state. */
  private boolean isOnlyEnteredOnPurpose(Node state) {
    return !state.parent.isParallel()
        && state.parent.children.size() > 1
        && state.parent.outwards().stream()
            .flatMap(outer -> Stream.concat(Stream.of(outer), outer.histories.stream()))
            .flatMap(outer -> outer.initial.stream())
            .noneMatch(target -> target.isWithin(state) || mayRecall(target, state));
  }

  private static boolean mayRecall(Node target, Node state) {
    return target.isHistory()
        && (target.kind == Kind.DEEP_HISTORY
            ? state.isBelow(target.parent)
            : state.parent == target.parent);
  }

  /** A {@code @When} that returns its target never rests, which must not change its priority. */
  private static boolean canReturn(Edge edge) {
    boolean onlyRests = edge.isWhen() && edge.goesDown() && edge.guard == null;
    return edge.targets.size() == 1 && !edge.targets.get(0).isHistory() && !onlyRests;
  }

  private void makeReturn(Edge edge, List<Node> data) {
    if (!edge.onMethod) {
      edge.onMethod = true;
      edge.actions.add(
          new Call("choose" + methods++, edge.source, dice.percent(30), dice.percent(50), null));
    }
    Set<Node> targets = new TreeSet<>(edge.targets);
    Node near = edge.source.isRoot() ? edge.source : edge.source.parent;
    while (dice.percent(55)) {
      targets.add(
          dice.pick(
              !data.isEmpty() && dice.percent(40)
                  ? data
                  : dice.percent(60) ? near.descendants() : chart.states()));
    }
    edge.returned = List.copyOf(targets);
  }

  private static void protect(Node state, Edge edge) {
    List<Node> safe =
        edge.returned.stream()
            .filter(it -> it == state || !mayEnter(edge, List.of(it), state))
            .toList();
    boolean isSafe =
        edge.returned.isEmpty()
            ? !mayEnter(edge, edge.targets, state)
            : safe.containsAll(edge.targets);
    if (!isSafe || (edge.pop && state.isParallel() && edge.source.isWithin(state))) {
      edge.source.edges.remove(edge);
      edge.source.edges.remove(edge.twin);
      return;
    }
    edge.returned = safe;
    Node source = edge.source;
    if (source.isWithin(state) || state.isBelow(source) || source.isOrthogonalTo(state)) {
      edge.push &= edge.branches().stream().allMatch(it -> staysInside(it, it.targets, state));
    }
  }

  private static boolean mayEnter(Edge edge, List<Node> targets, Node state) {
    return targets.stream().anyMatch(it -> it.isWithin(state) || mayRecall(it, state))
        && !staysInside(edge, targets, state);
  }

  private static boolean staysInside(Edge edge, List<Node> targets, Node state) {
    return edge.source.outwards().stream()
        .filter(
            outer ->
                outer.isWithin(state)
                    && (outer == edge.source ? !edge.reenter : !outer.isParallel()))
        .anyMatch(outer -> targets.stream().allMatch(target -> target.isBelow(outer)));
  }
}
