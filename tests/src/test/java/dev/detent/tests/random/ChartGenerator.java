package dev.detent.tests.random;

import dev.detent.runtime.Chart.Hook;
import dev.detent.runtime.Chart.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Grows the states of a random chart. */
final class ChartGenerator {
  /** Each chart uses only some features, because the generator leaves out what is not used. */
  enum Feature {
    NESTING,
    REGIONS,
    HISTORY,
    TERMINALS,
    WHENS,
    TIMERS,
    DEFERRAL,
    STACK,
    GUARDS,
    TICKS,
    STEP
  }

  private final Dice dice;
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Iterator<Integer> ids;
  private int room;
  private boolean takesFailures;

  private ChartGenerator(long seed) {
    dice = new Dice(seed);
    for (Feature feature : Feature.values()) {
      if (dice.percent(feature == Feature.NESTING ? 85 : 65)) {
        features.add(feature);
      }
    }
    ids = dice.shuffled(IntStream.range(0, 99).boxed().toList()).iterator();
    room = 5 + dice.below(12);
  }

  static RandomChart generate(long seed) {
    return generate(seed, Events.UNRESTRICTED);
  }

  static RandomChart generate(long seed, List<Events> styles) {
    return new ChartGenerator(seed).chart(seed, styles);
  }

  /** The chart of a seed, with {@code @OnError} transitions added. */
  static RandomChart withErrors(long seed) {
    ChartGenerator generator = new ChartGenerator(seed);
    generator.takesFailures = true;
    return generator.chart(seed, Events.UNRESTRICTED);
  }

  private RandomChart chart(long seed, List<Events> styles) {
    boolean parallel = features.contains(Feature.NESTING) && uses(Feature.REGIONS, 25);
    Node root = new Node(-1, null, parallel ? Kind.PARALLEL : Kind.COMPOSITE);
    grow(root);
    List<Node> states = root.subtree();
    for (int i = 0; i < states.size(); i++) {
      states.get(i).position = i;
    }
    chooseEntries(root);

    Events events = dice.pick(styles);
    EdgeGenerator edges = new EdgeGenerator(dice, features, root, events);
    for (Node state : dice.shuffled(states)) {
      for (Hook hook : Hook.values()) {
        boolean isTick = hook != Hook.ENTER && hook != Hook.EXIT;
        if (isTick ? uses(Feature.TICKS, 15) : dice.percent(65)) {
          state.hooks.put(hook, edges.hook(state, hook, isTick));
        }
      }
      if (state.kind != Kind.TERMINAL) {
        edges.addTo(state);
      }
    }
    RandomChart chart = new RandomChart(seed, root, events, dice.percent(25), dice.percent(60));
    if (takesFailures) {
      states.stream().filter(state -> state.kind != Kind.TERMINAL).forEach(edges::addErrorsTo);
    }
    return chart;
  }

  private void grow(Node parent) {
    int count = dice.percent(8) ? 1 : 2 + dice.below(features.contains(Feature.NESTING) ? 2 : 5);
    room -= count;
    for (int i = 0; i < count; i++) {
      parent.children.add(new Node(ids.next(), parent, childKind(parent, i)));
    }
    for (Node child : parent.children) {
      if (!child.isLeaf()) {
        grow(child);
      }
    }
    parent.children.sort(Comparator.comparingInt(Node::id));
    while (!parent.isRoot() && parent.histories.size() < 2 && uses(Feature.HISTORY, 45)) {
      Kind kind = dice.percent(50) ? Kind.DEEP_HISTORY : Kind.SHALLOW_HISTORY;
      parent.histories.add(new Node(ids.next(), parent, kind));
    }
  }

  private Kind childKind(Node parent, int index) {
    if (room > (parent.isParallel() ? -4 : 0)
        && uses(Feature.NESTING, parent.isParallel() ? 85 : 55)) {
      return uses(Feature.REGIONS, parent.isParallel() ? 20 : 45) ? Kind.PARALLEL : Kind.COMPOSITE;
    }
    boolean mayEnd = !parent.isParallel() && index > 0;
    return mayEnd && uses(Feature.TERMINALS, parent.isRoot() ? 15 : 50) ? Kind.TERMINAL : Kind.LEAF;
  }

  /** Inner states first, so that an entry can name a history whose fallback is settled. */
  private void chooseEntries(Node state) {
    state.children.forEach(this::chooseEntries);
    for (Node history : state.histories) {
      if (dice.percent(60)) {
        history.initial = entry(state, false);
      }
    }
    if (state.kind == Kind.COMPOSITE && (state.children.size() > 1 || dice.percent(50))) {
      state.initial = entry(state, true);
    }
  }

  private List<Node> entry(Node state, boolean mayUseOwnHistory) {
    if (dice.percent(55)) {
      return List.of(
          dice.pick(state.children.stream().filter(child -> child.kind != Kind.TERMINAL).toList()));
    }
    List<Node> choices = new ArrayList<>(state.descendants());
    for (Node inner : mayUseOwnHistory ? state.subtree() : state.descendants()) {
      inner.histories.stream().filter(history -> !history.initial.isEmpty()).forEach(choices::add);
    }
    return together(dice, dice.pick(choices), choices);
  }

  /** One node, and perhaps others from other regions. */
  static List<Node> together(Dice dice, Node first, List<Node> choices) {
    List<Node> chosen = new ArrayList<>(List.of(first));
    for (Node other : dice.shuffled(choices)) {
      if (chosen.stream().allMatch(node -> extent(node).isOrthogonalTo(extent(other)))) {
        if (!dice.percent(40)) {
          break;
        }
        chosen.add(other);
      }
    }
    return chosen;
  }

  private static Node extent(Node node) {
    return node.isHistory() ? node.parent : node;
  }

  private boolean uses(Feature feature, int percent) {
    return features.contains(feature) && dice.percent(percent);
  }
}
