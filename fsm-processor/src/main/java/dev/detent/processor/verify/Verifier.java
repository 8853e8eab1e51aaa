package dev.detent.processor.verify;

import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entry to the searches of one chart. It keeps the graphs that they share. */
public final class Verifier {
  private final Graphs graphs;
  private @Nullable List<Graph> views;

  /** The chart must be whole, with no ties and no structural errors. */
  public Verifier(ResolvedChart chart) {
    graphs = new Graphs(new Model(chart));
  }

  Graphs graphs() {
    return graphs;
  }

  Model model() {
    return graphs.model();
  }

  /** Complete graphs. A region that is too large by itself is in none of them. */
  List<Graph> views() {
    if (views == null) {
      views = Survey.views(graphs);
    }
    return views;
  }

  /** What all the searches for one kind of finding may cost, apart from the views. */
  Budget newBudget() {
    return new Budget(4 * graphs.usualSteps());
  }

  /** The states of each group of regions that is searched by itself. */
  public List<BitSet> parts() {
    return views().stream().map(view -> Bits.copy(view.slice().visible())).toList();
  }

  /** Whether it is proved that a new machine cannot finish. */
  public boolean cannotFinish() {
    return views().stream().anyMatch(view -> Doom.cannotFinish(view).get(0));
  }

  /**
   * What is proved of each of some situations, once a machine has been restored in it.
   *
   * @param known the states whose part in the situations is real; the other regions are not judged
   */
  public List<Prospects> prospects(List<Resting> restored, BitSet known) {
    return Prospects.of(this, restored, known);
  }
}
