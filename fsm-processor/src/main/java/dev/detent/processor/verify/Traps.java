package dev.detent.processor.verify;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.Tree;
import dev.detent.processor.rules.Completions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the places where a machine can come to rest and be stuck, one for each cause. */
public final class Traps {
  private final Verifier verifier;
  private final Model model;
  private final Tree tree;
  private final Predicate<Edge> allowed;
  private final Budget budget;
  private final List<Trap> found = new ArrayList<>();

  /** The leaves of the traps that have a message, or need none. */
  private final BitSet explained;

  private @Nullable Boolean canFinish;

  /** In which sense the machine is stuck. */
  public sealed interface Sense {}

  /** A state with {@code @OnDone} can neither complete nor be left. */
  public record Incomplete(int state) implements Sense {}

  /** The senses that are about the whole machine. */
  public enum Whole implements Sense {
    CANNOT_FINISH,
    FROZEN
  }

  /**
   * One cause.
   *
   * @param states the machine is stuck when it rests with all of these active
   * @param onward the other leaves that it can still get to in their place
   */
  public record Trap(Sense sense, List<Integer> states, List<Integer> onward, Way way) {}

  private Traps(Verifier verifier, BitSet excused, List<Call> faulty) {
    this.verifier = verifier;
    this.model = verifier.model();
    this.tree = model.tree();
    explained = Bits.both(excused, model.leaves());
    allowed =
        edge ->
            edge.assumesOnly(it -> it.isAchievable() && !(it instanceof Assumption.RaisedNothing))
                && edge.raisers().stream().noneMatch(raiser -> faulty.contains(raiser.method()));
    budget = verifier.newBudget();
  }

  /**
   * Assumes that a method raises one of its events where the machine waits for one.
   *
   * @param excused leaves whose being stuck is no news, nor that of the states that lead to them
   * @param faulty methods that have a message already, and that a way may therefore not pass
   */
  public static List<Trap> find(Verifier verifier, BitSet excused, List<Call> faulty) {
    Traps traps = new Traps(verifier, excused, faulty);
    Model model = verifier.model();
    for (int state = model.tree().size() - 1; state > Tree.ROOT; state--) {
      int composite = state;
      for (Graph view : model.hasOnDone(state) ? verifier.views() : List.<Graph>of()) {
        if (view.slice().follows(state)) {
          traps.search(
              view, new Incomplete(state), it -> Doom.trappedIn(it, model.tree(), composite));
        }
      }
    }
    if (Completions.isComplete(model.tree(), Tree.ROOT, state -> true)) {
      verifier.views().forEach(view -> traps.search(view, Whole.CANNOT_FINISH, Doom::cannotFinish));
    }
    for (Graph view : verifier.views()) {
      traps.search(
          view,
          Whole.FROZEN,
          it ->
              Bits.both(
                  Doom.frozen(it, model),
                  it.where(at -> !at.active().intersects(view.slice().hidden()))));
    }
    return traps.found;
  }

  private void search(Graph view, Sense sense, Function<Graph, BitSet> rule) {
    BitSet stuck = rule.apply(view);
    if (stuck.isEmpty() || (sense == Whole.CANNOT_FINISH && stuck.get(0))) {
      return;
    }
    BitSet candidates = Bits.both(stuck, view.where(Situation::isResting));
    BitSet restless = Loops.restless(view);
    long scope = tree.lanes(sense instanceof Incomplete it ? it.state() : Tree.ROOT);
    Blame blame = new Blame(model, view, stuck);
    Set<BitSet> tried = new HashSet<>();
    Map<Long, BitSet> leadingToExplained = new HashMap<>();
    for (int node : view.nearestFirst(candidates, allowed)) {
      if (view.node(node).active().intersects(explainedIn(scope))) {
        continue;
      }
      BitSet states = sense == Whole.FROZEN ? waitingLeaves(view.node(node)) : blame.of(node);
      if (states.intersects(view.slice().hidden())
          || leadingToExplained
              .computeIfAbsent(lanes(states), it -> leadingToExplained(view, restless, it))
              .get(node)
          || !tried.add(states)
          || (sense == Whole.CANNOT_FINISH && !canFinish(view))) {
        continue;
      }
      BitSet nearby = explainedIn(scope | lanes(states));
      Goal goal =
          new Goal(
              it -> it.isResting() && Bits.containsAll(it.active(), states),
              trail ->
                  !trail.end().active().intersects(nearby)
                      && view.isAmong(trail.end(), stuck, rule, budget)
                      && !(sense instanceof Incomplete incomplete
                          && hasCompleted(trail, incomplete.state())));
      Optional<WayFinder.Found> way =
          WayFinder.findReal(verifier.graphs(), view.slice(), goal, allowed, budget);
      if (way.isPresent()) {
        BitSet ahead = leavesAhead(view, node, lanes(states));
        BitSet onward = new BitSet();
        ahead.stream()
            .filter(leaf -> states.stream().noneMatch(it -> tree.contains(it, leaf)))
            .forEach(onward::set);
        found.add(new Trap(sense, Bits.list(states), Bits.list(onward), way.get().way()));
        explained.or(ahead);
        states.stream()
            .filter(it -> !tree.isLeaf(it))
            .forEach(it -> explained.set(it, tree.last(it) + 1));
        leadingToExplained.clear();
      }
    }
  }

  private BitSet waitingLeaves(Situation situation) {
    BitSet leaves = Bits.both(situation.active(), model.leaves());
    BitSet waiting = new BitSet();
    leaves.stream().filter(leaf -> !tree.isTerminal(leaf)).forEach(waiting::set);
    return waiting.isEmpty() ? leaves : waiting;
  }

  private long lanes(BitSet states) {
    return states.stream().mapToLong(tree::lanes).reduce(0, (a, b) -> a | b);
  }

  /** What is wrong in other lanes excuses nothing in these. */
  private BitSet explainedIn(long lanes) {
    BitSet states = new BitSet();
    explained.stream().filter(it -> (tree.lanes(it) & lanes) != 0).forEach(states::set);
    return states;
  }

  /** The nodes from which these lanes can get to a trap or a runaway with a message of its own. */
  private BitSet leadingToExplained(Graph view, BitSet restless, long lanes) {
    BitSet states = explainedIn(lanes);
    BitSet goals = view.where(it -> it.active().intersects(states));
    for (int node : Bits.members(restless)) {
      if (view.arcs(node).stream()
          .map(Graph.Arc::edge)
          .filter(Edge::isAchievable)
          .flatMap(Edge::transitions)
          .anyMatch(it -> (tree.lanes(it.source()) & lanes) != 0)) {
        goals.set(node);
      }
    }
    return view.reaching(goals, edge -> true);
  }

  private BitSet leavesAhead(Graph view, int node, long lanes) {
    BitSet active = new BitSet();
    view.reachableFrom(Bits.with(Bits.NONE, node), Edge::isAchievable).stream()
        .forEach(ahead -> active.or(view.node(ahead).active()));
    BitSet leaves = new BitSet();
    active.stream()
        .filter(it -> tree.isLeaf(it) && (tree.lanes(it) & lanes) != 0)
        .forEach(leaves::set);
    return leaves;
  }

  /** Whether a state has been complete since it was last entered. */
  private boolean hasCompleted(Trail last, int state) {
    for (Trail trail = last;
        trail != null && trail.end().active().get(state);
        trail = trail.previous()) {
      if (Completions.isComplete(tree, state, trail.end().active()::get)) {
        return true;
      }
      if (trail.edge().exits(tree, state)) {
        break;
      }
    }
    return false;
  }

  private boolean canFinish(Graph view) {
    if (canFinish == null) {
      Goal finished = Goal.of(Situation::isFinished);
      canFinish =
          WayFinder.findReal(
                  verifier.graphs(), view.slice(), finished, edge -> true, verifier.newBudget())
              .isPresent();
    }
    return canFinish;
  }
}
