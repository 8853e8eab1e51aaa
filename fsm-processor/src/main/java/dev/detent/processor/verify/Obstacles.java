package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.rules.Conflicts;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out why a transition is never taken. */
public final class Obstacles {
  private final Verifier verifier;
  private final Model model;
  private final Tree tree;
  private final Coverage coverage;
  private final Budget budget;
  private final Map<Graph, BitSet> restless = new HashMap<>();

  /** What keeps a transition from being taken. */
  public sealed interface Obstacle {}

  /** Another transition takes its trigger first. */
  public record Beaten(Transition rival) implements Obstacle {}

  /** Another timer leaves or restarts its state before it is due. */
  public record Outrun(Transition rival) implements Obstacle {}

  /** Its state is left in the call that enters it, or before its completion has its turn. */
  public record LeftAtOnce(Transition rival) implements Obstacle {}

  /** A descendant defers or rejects its event. */
  public record Withheld(int state) implements Obstacle {}

  /** The obstacles that need no more words. */
  public enum Plain implements Obstacle {
    /** The states of its {@code in} are never active together with its source. */
    IN_NEVER_HOLDS,
    /** They are, but not when its trigger comes. */
    IN_HOLDS_AT_OTHER_TIMES,
    EMPTY_STACK,
    NEVER_RAISED,
    NOTHING_THROWS,
    TARGETS_ALWAYS_ACTIVE,
    FINISHES_FIRST
  }

  /** An obstacle, and a shortest way into the state where it can be seen. */
  public record Explanation(Obstacle obstacle, Way way) {}

  public Obstacles(Verifier verifier, Coverage coverage) {
    this.verifier = verifier;
    this.model = verifier.model();
    this.tree = model.tree();
    this.coverage = coverage;
    budget = verifier.newBudget();
  }

  /** Empty if no real way into its source is found, or the machine only ever runs away there. */
  public Optional<Explanation> explain(Transition untaken) {
    Graph view = coverage.evidence(untaken);
    BitSet inSource = view.where(situation -> situation.active().get(untaken.source()));
    if (Bits.containsAll(restless.computeIfAbsent(view, Loops::restless), inSource)) {
      return Optional.empty();
    }
    Goal goal = Goal.allActive(Bits.with(Bits.NONE, untaken.source()));
    return WayFinder.findReal(verifier.graphs(), view.slice(), goal, edge -> true, budget)
        .map(found -> new Explanation(obstacle(untaken, view, inSource), found.way()));
  }

  private Obstacle obstacle(Transition untaken, Graph view, BitSet inSource) {
    BitSet in = Bits.of(view.slice().standIns(untaken.in()));
    BitSet ready = Bits.both(inSource, view.where(it -> Bits.containsAll(it.active(), in)));
    if (ready.isEmpty()) {
      return Plain.IN_NEVER_HOLDS;
    }
    if (untaken.pop()) {
      ready.and(view.where(situation -> hasEntry(situation, untaken.source())));
      if (ready.isEmpty()) {
        return Plain.EMPTY_STACK;
      }
    }
    Optional<Transition> rival =
        edges(view, ready)
            .filter(edge -> hasTriggerOf(edge, untaken))
            .flatMap(Edge::transitions)
            .filter(other -> competes(other, untaken))
            .min(Comparator.comparing(other -> !tree.contains(untaken.source(), other.source())));
    if (rival.isPresent()) {
      return new Beaten(rival.get());
    }
    return withoutRival(untaken, view, inSource, ready);
  }

  private Obstacle withoutRival(Transition untaken, Graph view, BitSet inSource, BitSet ready) {
    if (untaken.trigger() == Trigger.ERROR) {
      return !untaken.in().isEmpty() ? Plain.IN_HOLDS_AT_OTHER_TIMES : Plain.NOTHING_THROWS;
    }
    int source = untaken.source();
    BitSet events = model.chart().eventClasses().covered(untaken.events());
    boolean hadItsTurn = edges(view, inSource).anyMatch(edge -> hasTriggerOf(edge, untaken));
    boolean rests = ready.stream().anyMatch(node -> view.node(node).isResting());
    if (!events.isEmpty() && !events.intersects(model.events().external()) && !hadItsTurn) {
      return Plain.NEVER_RAISED;
    }
    for (int event : Bits.members(events)) {
      Reactions reactions = model.events().to(Event.of(event));
      for (int state = source + 1; (rests || hadItsTurn) && state <= tree.last(source); state++) {
        if (reactions.stopsAt(state) && !coverage.isNeverActive(state)) {
          return new Withheld(state);
        }
      }
    }
    if (model.chart().mayRest(untaken) && hadItsTurn) {
      return Plain.TARGETS_ALWAYS_ACTIVE;
    }
    boolean restsInSource = inSource.stream().anyMatch(node -> view.node(node).isResting());
    boolean waits = untaken.trigger() == Trigger.AFTER || untaken.trigger() == Trigger.DONE;
    if (hadItsTurn || (restsInSource && !waits)) {
      if (!untaken.in().isEmpty()) {
        return Plain.IN_HOLDS_AT_OTHER_TIMES;
      } else if (untaken.pop()) {
        return Plain.EMPTY_STACK;
      }
    }
    boolean outrun = untaken.trigger() == Trigger.AFTER && restsInSource;
    Optional<Transition> leaving =
        edges(view, inSource)
            .filter(edge -> edge.failure() == null)
            .filter(edge -> outrun ? edge.stimulus() instanceof Stimulus.Timeout : edge.cost() == 0)
            .flatMap(edge -> edge.picks().stream())
            .filter(pick -> pick.domain().exits(tree, source))
            .flatMap(pick -> Stream.ofNullable(pick.transition()))
            .findFirst();
    if (leaving.isPresent()) {
      return outrun ? new Outrun(leaving.get()) : new LeftAtOnce(leaving.get());
    }
    return edges(view, inSource)
        .filter(edge -> edge.cost() == 0 && edge.failure() == null && edge.exits(tree, source))
        .flatMap(Edge::transitions)
        .findFirst()
        .<Obstacle>map(Outrun::new)
        .orElse(Plain.FINISHES_FIRST);
  }

  private static Stream<Edge> edges(Graph view, BitSet from) {
    return from.stream()
        .boxed()
        .flatMap(node -> view.arcs(node).stream())
        .map(Graph.Arc::edge)
        .filter(Edge::isAchievable);
  }

  private boolean hasEntry(Situation situation, int source) {
    Remembered remembered = situation.remembered();
    return Stream.concat(remembered.stack().stream(), remembered.deeper().stream())
        .anyMatch(frame -> tree.popSees(source, frame.owner()));
  }

  private boolean hasTriggerOf(Edge edge, Transition transition) {
    Assumption.Throws failure = edge.failure();
    if (failure != null) {
      return tree.contains(transition.source(), failure.from())
          && transition.failures().stream().anyMatch(it -> it.covers(failure.exception()));
    }
    Event event = edge.event();
    return switch (transition.trigger()) {
      case EVENT ->
          event != null
              && transition.events().stream()
                  .anyMatch(it -> it.covers(model.events().kind(event.first())));
      case WHEN -> edge.stimulus() == Stimulus.Own.WHEN;
      case ERROR -> false;
      case POLLED -> edge.stimulus() == Stimulus.Own.POLL;
      case AFTER ->
          edge.stimulus() instanceof Stimulus.Timeout it
              && it.timer().index() == transition.index();
      case DONE ->
          edge.stimulus() instanceof Stimulus.Completed it && it.state() == transition.source();
    };
  }

  private boolean competes(Transition rival, Transition untaken) {
    Regions regions = model.regions();
    return (tree.contains(untaken.source(), rival.source())
            && (rival.source() != untaken.source() || rival.index() < untaken.index()))
        || (!tree.contains(rival.source(), untaken.source())
            && Conflicts.exist(regions.largestDomain(rival), regions.largestDomain(untaken)));
  }
}
