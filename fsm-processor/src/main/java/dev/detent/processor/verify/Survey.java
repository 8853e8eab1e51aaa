package dev.detent.processor.verify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Chooses the complete graphs that the findings are read from: that of the whole chart if it is
 * small enough, and otherwise, for each region, that of as much as it depends on as will fit.
 */
final class Survey {
  private static final int NEIGHBOURHOOD_STEPS = 1_000;
  private static final int ALL_NEIGHBOURHOODS_STEPS = 15_000;
  private static final int ALL_PAIRS_STEPS = 5_000;

  private final Model model;
  private final Graphs graphs;
  private final List<Graph> views = new ArrayList<>();

  /** For each region, those that it depends on directly. */
  private final Map<Integer, BitSet> dependencies = new TreeMap<>();

  private Survey(Graphs graphs) {
    this.model = graphs.model();
    this.graphs = graphs;
  }

  static List<Graph> views(Graphs graphs) {
    Survey survey = new Survey(graphs);
    Budget budget = new Budget(2 * graphs.usualSteps());
    if (!survey.add(Slice.whole(graphs.model()), budget, graphs.usualSteps())) {
      survey.addEachRegion();
      survey.addWhatTheyDependOn();
    }
    return List.copyOf(survey.views);
  }

  private void addEachRegion() {
    List<Integer> smallestFirst =
        model.regions().all().stream()
            .boxed()
            .sorted(Comparator.comparingInt(region -> model.tree().last(region) - region))
            .toList();
    Budget budget = new Budget(4 * graphs.usualSteps());
    add(Slice.around(model, Bits.NONE), budget, graphs.usualSteps());
    for (int region : smallestFirst) {
      Slice slice = Slice.around(model, Bits.with(Bits.NONE, region));
      Graph graph = graphs.of(slice, budget, graphs.usualSteps());
      if (graph != null) {
        keep(graph);
        dependencies.put(region, graph.dependencies());
      }
    }
  }

  private void addWhatTheyDependOn() {
    Budget closures = new Budget(2 * graphs.usualSteps());
    Budget neighbourhoods = new Budget(ALL_NEIGHBOURHOODS_STEPS);
    Budget pairs = new Budget(ALL_PAIRS_STEPS);
    Map<Integer, BitSet> closure = new HashMap<>();
    dependencies.keySet().forEach(region -> closure.put(region, closure(region)));
    List<Integer> regions = new ArrayList<>(dependencies.keySet());
    regions.sort(Comparator.comparingInt(it -> closure.getOrDefault(it, Bits.NONE).cardinality()));
    for (int region : regions) {
      BitSet direct = dependencies.getOrDefault(region, Bits.NONE);
      if (add(
              Slice.around(model, closure.getOrDefault(region, Bits.NONE)),
              closures,
              graphs.usualSteps())
          || add(
              Slice.around(model, Bits.with(direct, region)),
              neighbourhoods,
              NEIGHBOURHOOD_STEPS)) {
        continue;
      }
      for (int other : Bits.members(direct)) {
        if (!pairs.isSpent()) {
          add(Slice.around(model, Bits.of(List.of(region, other))), pairs, NEIGHBOURHOOD_STEPS);
        }
      }
    }
  }

  private BitSet closure(int region) {
    BitSet closure = new BitSet();
    BitSet work = Bits.with(Bits.NONE, region);
    while (!work.isEmpty()) {
      int next = work.nextSetBit(0);
      closure.set(next);
      work.or(dependencies.getOrDefault(next, Bits.NONE));
      // What happens inside a region that is hidden as a whole counts as its doing.
      work.or(Bits.both(model.regions().all(), next == region ? Bits.NONE : subtree(next)));
      work.andNot(closure);
    }
    return closure;
  }

  private BitSet subtree(int state) {
    BitSet states = new BitSet();
    states.set(state, model.tree().last(state) + 1);
    return states;
  }

  private boolean add(Slice slice, Budget budget, long steps) {
    if (isCovered(slice)) {
      return true;
    }
    Graph graph = graphs.of(slice, budget, steps);
    if (graph != null) {
      keep(graph);
    }
    return graph != null;
  }

  private boolean isCovered(Slice slice) {
    return views.stream().anyMatch(view -> Bits.containsAll(view.slice().shown(), slice.shown()));
  }

  private void keep(Graph graph) {
    if (!isCovered(graph.slice())) {
      // A narrower view stays if it knows more about time.
      views.removeIf(
          view ->
              Bits.containsAll(graph.slice().shown(), view.slice().shown())
                  && graph.detail().time().compareTo(view.detail().time()) <= 0);
      views.add(graph);
    }
  }
}
