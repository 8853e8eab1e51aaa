package dev.detent.processor.verify;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.verify.Assumption.Doubt;
import dev.detent.processor.verify.Selector.Selection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the events that a {@code @Defer} keeps, or a {@code @Raises} names, and that are never
 * taken from there. Only a method with a step is taken to queue other events in front of them.
 */
public final class EventLosses {
  private final Verifier verifier;
  private final Model model;
  private final EventIndex events;
  private final Budget budget;
  private final boolean anyMayRaiseAnything;

  /**
   * An event that is kept in vain.
   *
   * @param droppedIn the leaves where it is dropped; none if it waits until the machine finishes
   */
  public record KeptInVain(int state, EventKind event, List<Integer> droppedIn, Way way) {}

  /**
   * An event that is raised in vain.
   *
   * @param arrivesIn the leaves where its turn comes; none if the machine finishes first
   */
  public record RaisedInVain(Call method, EventKind event, List<Integer> arrivesIn, Way way) {}

  /** A node, and whether a method that may raise anything has run in the call that led there. */
  private record Visit(int node, boolean afterUndeclared) {}

  public EventLosses(Verifier verifier) {
    this.verifier = verifier;
    this.model = verifier.model();
    this.events = model.events();
    budget = verifier.newBudget();
    anyMayRaiseAnything = events.raisers().stream().anyMatch(raiser -> !raiser.isDeclared());
  }

  /** Empty if the state never keeps an event of this known class, or it may be taken later. */
  public Optional<KeptInVain> keptInVain(int state, int known) {
    Event event = Event.of(known);
    Graph view = viewOf(events.to(event).reacting());
    if (view == null) {
      return Optional.empty();
    }
    Selector selector = new Selector(model, view.slice());
    Function<Situation, Optional<Selection>> keeping =
        at ->
            at.active().get(state)
                ? selector.select(at, event).stream()
                    .filter(it -> it.isDeferred() && it.deferredBy().contains(state))
                    .findFirst()
                : Optional.empty();
    boolean fired = events.external().get(known);
    Predicate<Situation> isKept =
        at -> at.agenda().deferred().get(known) || (fired && at.isResting());
    BitSet starts = view.where(at -> isKept.test(at) && keeping.apply(at).isPresent());
    BitSet droppedIn = new BitSet();
    if (starts.isEmpty() || mayBeTakenLater(view, selector, starts, event, droppedIn)) {
      return Optional.empty();
    }
    Goal goal =
        new Goal(
            at -> at.active().get(state),
            trail ->
                isKept.test(trail.end())
                    && keeping
                        .apply(view.project(trail.end()))
                        .filter(
                            it ->
                                it.assumed().stream().allMatch(Assumption.Answer.class::isInstance))
                        .isPresent());
    return WayFinder.findReal(verifier.graphs(), view.slice(), goal, edge -> true, budget)
        .map(
            found -> {
              Situation end = found.trail().end();
              Way way =
                  end.agenda().deferred().get(known)
                      ? found.way()
                      : found
                          .way()
                          .then(
                              new Stimulus.Fire(event),
                              keeping.apply(view.project(end)).orElseThrow().assumed());
              return new KeptInVain(state, events.kind(known), beside(state, droppedIn), way);
            });
  }

  private boolean mayBeTakenLater(
      Graph view, Selector selector, BitSet starts, Event event, BitSet droppedIn) {
    BitSet older = keptBeside(view, starts, event);
    Set<Visit> seen = new HashSet<>();
    starts.stream()
        .forEach(
            node -> seen.add(new Visit(node, anyMayRaiseAnything && !view.node(node).isResting())));
    Deque<Visit> work = new ArrayDeque<>(seen);
    while (!work.isEmpty()) {
      Visit visit = work.remove();
      Situation at = view.node(visit.node());
      boolean dropped = false;
      if (!at.isFinished() && !at.agenda().whensDue() && at.agenda().queue().isEmpty()) {
        List<Selection> offers = selector.select(at, event);
        if (offers.stream().anyMatch(Selection::isTaken)) {
          return true;
        }
        dropped = offers.stream().noneMatch(Selection::isDeferred);
        droppedIn.or(dropped ? at.active() : Bits.NONE);
      }
      for (Graph.Arc arc : view.arcs(visit.node())) {
        if (dropped ? mayComeFirst(arc.edge(), visit, older) : isPlausible(arc.edge(), visit)) {
          boolean sameCall = dropped || !at.isResting();
          Visit next =
              new Visit(
                  arc.to(), arc.edge().mayRaiseAnything() || (sameCall && visit.afterUndeclared()));
          if (seen.add(next)) {
            work.add(next);
          }
        }
      }
    }
    return false;
  }

  /** The other events that may be deferred already when this one is. They are offered first. */
  private BitSet keptBeside(Graph view, BitSet nodes, Event event) {
    BitSet active = new BitSet();
    nodes.stream().forEach(node -> active.or(view.node(node).active()));
    BitSet kept = new BitSet();
    for (State state : model.chart().states()) {
      if (active.get(view.slice().standIn(state.index()))) {
        kept.or(model.chart().eventClasses().covered(state.deferred()));
      }
    }
    kept.clear(event.first());
    return kept;
  }

  /** Whether an edge can be taken before the offer that would drop the event. */
  private static boolean mayComeFirst(Edge edge, Visit visit, BitSet older) {
    Event event = edge.event();
    return (event != null && (visit.afterUndeclared() || older.get(event.first())))
        || edge.assumed().contains(Doubt.QUEUE_ORDER)
        || !edge.relyingOn(Assumption.Role.JOIN).isEmpty()
        || (!(edge.stimulus() instanceof Stimulus.Fire)
            && !edge.relyingOn(Assumption.Role.INTERFERENCE).isEmpty());
  }

  private static boolean isPlausible(Edge edge, Visit visit) {
    return visit.afterUndeclared() || !edge.assumed().contains(Doubt.UNDECLARED_EVENT);
  }

  /** The kinds that the methods with {@code @Raises} name, of which no event is taken or kept. */
  public List<RaisedInVain> raisedInVain() {
    Map<Raiser, BitSet> users = new LinkedHashMap<>();
    for (State state : model.chart().rootAndStates()) {
      events.raisersOf(state).stream()
          .filter(Raiser::isDeclared)
          .forEach(it -> users.computeIfAbsent(it, unused -> new BitSet()).set(state.index()));
    }
    List<RaisedInVain> found = new ArrayList<>();
    users.forEach(
        (raiser, states) -> {
          for (EventKind kind : Objects.requireNonNull(raiser.method().raises()).events()) {
            raisedInVain(raiser, states, kind).ifPresent(found::add);
          }
        });
    return found;
  }

  private Optional<RaisedInVain> raisedInVain(Raiser raiser, BitSet users, EventKind kind) {
    BitSet classes = model.chart().eventClasses().covered(List.of(kind));
    BitSet states = Bits.copy(users);
    classes.stream().forEach(known -> states.or(events.to(Event.of(known)).reacting()));
    Graph view = viewOf(states);
    if (view == null) {
      return Optional.empty();
    }
    List<Graph.Arc> runs =
        view.arcs().filter(arc -> arc.edge().raisers().contains(raiser)).toList();
    BitSet arrivesIn = new BitSet();
    if (runs.isEmpty() || mayBeTakenInTheCall(view, raiser, runs, classes, arrivesIn)) {
      return Optional.empty();
    }
    Set<BitSet> after = new HashSet<>();
    runs.forEach(arc -> after.add(arc.edge().to().active()));
    Goal goal =
        new Goal(
            at -> after.contains(Bits.both(at.active(), view.slice().visible())),
            trail -> trail.edge().raisers().contains(raiser));
    return WayFinder.findReal(verifier.graphs(), view.slice(), goal, edge -> true, budget)
        .map(
            it ->
                new RaisedInVain(
                    raiser.method(), kind, beside(users.nextSetBit(0), arrivesIn), it.way()));
  }

  private boolean mayBeTakenInTheCall(
      Graph view, Raiser raiser, List<Graph.Arc> runs, BitSet classes, BitSet arrivesIn) {
    // It may come behind another event of the same method, or of an earlier run of it.
    boolean mayComeLater =
        raiser.events().cardinality() > 1
            || runs.stream().anyMatch(arc -> arc.edge().assumed().contains(Doubt.QUEUE_ORDER));
    Set<Visit> seen = new HashSet<>();
    for (Graph.Arc run : runs) {
      boolean midCall = run.edge().cost() == 0;
      seen.add(
          new Visit(run.to(), run.edge().mayRaiseAnything() || (midCall && anyMayRaiseAnything)));
    }
    Deque<Visit> work = new ArrayDeque<>(seen);
    while (!work.isEmpty()) {
      Visit visit = work.remove();
      Situation at = view.node(visit.node());
      for (Graph.Arc arc : at.isResting() ? List.<Graph.Arc>of() : view.arcs(visit.node())) {
        Edge edge = arc.edge();
        Event event = edge.event();
        if (event != null && !event.isCombination() && classes.get(event.first())) {
          boolean inTurn = edge.assumed().contains(new Assumption.Raised(raiser.method(), event));
          if ((inTurn || (mayComeLater && edge.assumed().contains(Doubt.QUEUE_ORDER)))
              && (!edge.picks().isEmpty() || edge.to().agenda().deferred().get(event.first()))) {
            return true;
          }
          arrivesIn.or(inTurn ? at.active() : Bits.NONE);
        }
        Visit next = new Visit(arc.to(), visit.afterUndeclared() || edge.mayRaiseAnything());
        if (isPlausible(edge, visit) && seen.add(next)) {
          work.add(next);
        }
      }
    }
    return false;
  }

  /** The leaves among some states that lie in the lanes of one state: those of its own region. */
  private List<Integer> beside(int state, BitSet states) {
    Tree tree = model.tree();
    return states.stream()
        .filter(it -> tree.isLeaf(it) && (tree.lanes(it) & tree.lanes(state)) != 0)
        .boxed()
        .toList();
  }

  private @Nullable Graph viewOf(BitSet states) {
    Slice slice = Slice.around(model, states);
    return verifier.views().stream()
        .filter(view -> Bits.containsAll(view.slice().shown(), slice.shown()))
        .findFirst()
        .orElseGet(() -> verifier.graphs().of(slice, budget, verifier.graphs().usualSteps()));
  }
}
