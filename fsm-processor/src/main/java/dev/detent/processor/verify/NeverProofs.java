package dev.detent.processor.verify;

import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Proves that the states of each {@code @Never} are never active together, or finds the way. */
public final class NeverProofs {
  /**
   * What one rule may cost in each round, and what all may cost. The cheap round goes first, so
   * that hard rules cannot use up what the easy ones need.
   */
  private static final long[][] ROUNDS = {{2_000, 400_000}, {15_000, 300_000}, {200_000, 300_000}};

  private final Graphs graphs;
  private final Model model;

  /** What became of one rule. */
  public sealed interface Verdict {}

  /** The verdicts that come without a way. */
  public enum Plain implements Verdict {
    PROVED,
    UNDECIDED
  }

  /**
   * A way that breaks the rule. It is certain if it assumes nothing.
   *
   * @param lastStep the transitions of the step that breaks it
   * @param entered the states of the rule that this step makes active
   */
  public record Broken(Way way, List<Transition> lastStep, List<Integer> entered)
      implements Verdict {}

  private NeverProofs(Graphs graphs) {
    this.graphs = graphs;
    this.model = graphs.model();
  }

  /** A verdict for each of the chart's rules, in their order. */
  public static List<Verdict> of(Verifier verifier) {
    NeverProofs proofs = new NeverProofs(verifier.graphs());
    List<Machine.Never> rules = proofs.model.chart().nevers();
    List<Verdict> verdicts = new ArrayList<>(Collections.nCopies(rules.size(), Plain.UNDECIDED));
    BitSet settled = new BitSet();
    // A view that depends on nothing outside it settles its rules at once, even in a token ring.
    List<Slice> closed =
        rules.isEmpty()
            ? List.of()
            : verifier.views().stream()
                .filter(view -> view.dependencies().isEmpty())
                .map(Graph::slice)
                .toList();
    for (long[] round : ROUNDS) {
      Budget budget = new Budget(round[1]);
      for (int i = settled.nextClearBit(0);
          i < rules.size() && !budget.isSpent();
          i = settled.nextClearBit(i + 1)) {
        List<Integer> states = rules.get(i).states();
        Slice slice = proofs.sliceFor(states, round == ROUNDS[0] ? closed : List.of());
        Attempt attempt = proofs.attempt(states, slice, budget.share(round[0]));
        if (attempt.verdict() != Plain.UNDECIDED) {
          verdicts.set(i, attempt.verdict());
        }
        settled.set(i, attempt.isFinal());
      }
    }
    return verdicts;
  }

  private record Attempt(Verdict verdict, boolean isFinal) {}

  private Slice sliceFor(List<Integer> states, List<Slice> preferred) {
    return preferred.stream()
        .filter(slice -> states.stream().allMatch(slice::follows))
        .findFirst()
        .orElseGet(() -> Slice.around(model, Bits.of(states)));
  }

  private Attempt attempt(List<Integer> states, Slice slice, Budget budget) {
    Tree tree = model.tree();
    if (!states.stream().allMatch(a -> states.stream().allMatch(b -> tree.canCoexist(a, b)))) {
      return new Attempt(Plain.PROVED, true);
    }
    Goal goal = Goal.allActive(Bits.of(states));
    WayFinder.Result possible =
        WayFinder.find(
            graphs, slice, goal, edge -> true, Detail.exact(model, Detail.SHALLOW), budget);
    if (possible == WayFinder.NotFound.IMPOSSIBLE) {
      return new Attempt(Plain.PROVED, true);
    }
    Optional<Verdict> doubtful = possible.found().map(found -> broken(found, states));
    if (possible.found().filter(found -> found.way().assumed().isEmpty()).isPresent()) {
      return new Attempt(doubtful.orElseThrow(), true);
    }
    WayFinder.Result certain =
        WayFinder.find(
            graphs, slice, goal, NeverProofs::isCertain, Detail.exact(model, Detail.DEEP), budget);
    return certain
        .found()
        .filter(found -> found.way().assumed().isEmpty())
        .map(found -> new Attempt(broken(found, states), true))
        .orElse(
            new Attempt(
                doubtful.orElse(Plain.UNDECIDED),
                doubtful.isPresent() && certain != WayFinder.NotFound.GAVE_UP));
  }

  private static boolean isCertain(Edge edge) {
    return edge.assumesOnly(it -> it instanceof Assumption.Hidden && it.isAchievable());
  }

  private static Broken broken(WayFinder.Found found, List<Integer> states) {
    Trail trail = found.trail();
    Trail previous = trail.previous();
    return new Broken(
        found.way(),
        trail.edge().transitions().toList(),
        states.stream()
            .filter(state -> previous == null || !previous.end().active().get(state))
            .toList());
  }
}
