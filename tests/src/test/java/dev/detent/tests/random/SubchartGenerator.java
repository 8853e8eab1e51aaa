package dev.detent.tests.random;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Makes some leaves of a random chart include another random chart. Each copy is that chart grown
 * again from its seed, so the copies share nothing.
 */
final class SubchartGenerator {
  /** The ids of a plain random chart lie below this. */
  private static final int IDS = 100;

  private final Dice dice;
  private final Events events;
  private final boolean takesFailures;

  private SubchartGenerator(long seed) {
    dice = new Dice(seed * 31 + 7);
    events = dice.pick(Events.UNRESTRICTED);
    takesFailures = Math.floorMod(seed, 3) != 2 && dice.percent(40);
  }

  /** By turns: one subchart; one that includes another; and one with data states. */
  static RandomChart generate(long seed) {
    SubchartGenerator generator = new SubchartGenerator(seed);
    RandomChart chart =
        switch (Math.floorMod(seed, 3)) {
          case 0 -> generator.flat();
          case 1 -> generator.nested();
          default -> generator.withData();
        };
    return new RandomChart(
        seed, chart.root(), chart.events(), chart.switchable(), chart.persistent());
  }

  private RandomChart flat() {
    // Both use the stack, so that a Pop in a copy has entries that it must not see.
    long part = find(8, chart -> has(chart.states(), edge -> edge.pop));
    return compose(
        find(10, chart -> has(chart.states(), it -> it.push)), "Part", this::plain, part, IDS);
  }

  private RandomChart nested() {
    long inner = find(4, chart -> true);
    long outer = find(5, chart -> true);
    LongFunction<RandomChart> withInner = seed -> compose(seed, "Inner", this::plain, inner, IDS);
    return compose(find(8, chart -> true), "Outer", withInner, outer, 10 * IDS);
  }

  /** The chart around it has no history and no stack, which could enter a copy's data states. */
  private RandomChart withData() {
    long part =
        find(8, chart -> DataGenerator.valid(chart).states().stream().anyMatch(it -> it.data));
    long host =
        find(
            10,
            chart ->
                !has(chart.root().subtree(), edge -> edge.push)
                    && chart.states().stream().allMatch(state -> state.histories.isEmpty()));
    return compose(host, "Part", seed -> DataGenerator.valid(plain(seed)), part, IDS);
  }

  private RandomChart plain(long seed) {
    return takesFailures
        ? ChartGenerator.withErrors(seed)
        : ChartGenerator.generate(seed, List.of(events));
  }

  /** The seed of a small chart that has room for two copies. */
  private long find(int mostStates, Predicate<RandomChart> wanted) {
    return LongStream.iterate(dice.below(1_000_000), seed -> seed + 1)
        .filter(
            seed -> {
              RandomChart chart = plain(seed);
              return chart.events() == events
                  && chart.states().size() <= mostStates
                  && leaves(chart).size() > 1
                  && wanted.test(chart);
            })
        .findFirst()
        .orElseThrow();
  }

  private static boolean has(List<Node> states, Predicate<Edge> test) {
    return states.stream().flatMap(state -> state.edges.stream()).anyMatch(test);
  }

  private static List<Node> leaves(RandomChart chart) {
    return chart.states().stream().filter(state -> state.kind == Kind.LEAF).toList();
  }

  private RandomChart compose(
      long hostSeed, String name, LongFunction<RandomChart> parts, long partSeed, int spacing) {
    RandomChart host = plain(hostSeed);
    List<Node> includers = new Dice(hostSeed).shuffled(leaves(host)).subList(0, 2);
    for (int i = 0; i < includers.size(); i++) {
      include(includers.get(i), name, parts.apply(partSeed).root(), (i + 1) * spacing);
    }
    List<Node> states = host.root().subtree();
    for (int i = 0; i < states.size(); i++) {
      states.get(i).position = i;
    }
    return host;
  }

  private static void include(Node includer, String name, Node part, int idOffset) {
    addEnding(includer, part);
    for (Node state : part.subtree()) {
      state.edges.forEach(edge -> rehome(edge, name, part, includer));
    }
    // The part's root hands over the transitions that can neither tie with the includer's own nor
    // hide them. They name states of the includer's own copy.
    for (Edge edge : part.edges) {
      if (edge.isGuarded() && edge.twin == null && !edge.pop) {
        edge.source = includer;
        edge.order -= 100;
        includer.edges.add(edge);
      }
    }
    includer.include(name, idOffset, part);
  }

  /** If the part has an end of its own, the includer goes on from there to where an event leads. */
  private static void addEnding(Node includer, Node part) {
    List<Node> ends = part.children.stream().filter(it -> it.kind == Kind.TERMINAL).toList();
    List<Edge> ways =
        includer.edges.stream().filter(it -> it.onMethod && !it.targets.isEmpty()).toList();
    if (!ends.isEmpty() && !ways.isEmpty()) {
      Edge done = new Edge(includer, Trigger.DONE);
      done.in = ends.subList(0, 1);
      done.targets = ways.get(0).targets;
      done.onMethod = true;
      done.actions.add(new Call("done" + includer, includer, false, false, null));
      includer.edges.add(done);
    }
  }

  private static void rehome(Edge edge, String name, Node part, Node includer) {
    edge.guard = edge.guard == null ? null : rehome(edge.guard, name, part, includer, true);
    edge.delay = edge.delay == null ? null : rehome(edge.delay, name, part, includer, true);
    for (int i = 0; i < edge.actions.size(); i++) {
      boolean isNamed = !edge.onMethod || i < edge.actions.size() - 1;
      edge.actions.set(i, rehome(edge.actions.get(i), name, part, includer, isNamed));
    }
  }

  /** A method of the part's root moves to the includer. If it is named, it may move further out. */
  private static Call rehome(Call call, String name, Node part, Node includer, boolean isNamed) {
    Node owner = call.owner();
    if (owner == part) {
      List<Node> outwards = includer.outwards();
      boolean movesOut = isNamed && call.name().hashCode() % 3 == 0;
      owner = outwards.get(movesOut ? outwards.size() - 1 : 0);
    }
    return call.with(call.name() + "Of" + name, owner);
  }
}
