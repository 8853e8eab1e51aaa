package dev.detent.runtime.spi;

import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.internal.Phase;
import dev.detent.runtime.internal.Reports;
import dev.detent.runtime.internal.Selection;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated machine with regions. The subclass holds the further lanes. This adds
 * steps made of several transitions: one whose trigger another region may react to is not taken at
 * once but {@link #choose chosen}, and {@link #takeChosen} takes all the chosen ones together.
 *
 * @param <S> the generated {@code StateId} enum
 * @param <E> the event type
 */
public abstract class ParallelDispatcher<S extends Enum<S> & StateKey, E> extends Dispatcher<S, E> {
  /** The part of a chosen transition that exits states. */
  protected static final int EXITS = 0;

  /** The part of a chosen transition that runs its actions. */
  protected static final int ACTIONS = 1;

  /** The part of a chosen transition that enters states. */
  protected static final int ENTRIES = 2;

  /** Says that the chosen transitions are in the machine's {@link Selection}. */
  private static final long IN_SELECTION = -1;

  private final byte width;

  /** A bit for each transition that {@link #choose(int)} has noted, or {@link #IN_SELECTION}. */
  private long chosen;

  /** The parallel states whose handlers and ancestors some region has asked in this selection. */
  private long asked;

  /** Creates a machine with this many lanes. */
  protected ParallelDispatcher(
      int width, @Nullable MachineListener<? super S, ? super E> listener) {
    super(listener);
    this.width = (byte) width;
  }

  private Selection selection() {
    return Selection.of(this, width);
  }

  /** Runs one part of a chosen transition. A machine overrides either this or the next three. */
  protected void takePart(int transition, int part, @Nullable E event) throws Throwable {}

  /**
   * Runs the method of a chosen transition, and gives what it returned to {@link #chooseTarget}.
   */
  @Override
  protected void targetOf(int transition, @Nullable E event) throws Throwable {}

  /** Runs the exits of a chosen transition whose route is fixed. */
  @Override
  protected void exitsOf(int transition, @Nullable E event) throws Throwable {
    takePart(transition, EXITS, event);
  }

  /** Runs the actions of a chosen transition. */
  @Override
  protected void actionsOf(int transition, @Nullable E event) throws Throwable {
    takePart(transition, ACTIONS, event);
  }

  /** Runs the entries of a chosen transition whose route is fixed. */
  @Override
  protected void entriesOf(int transition, @Nullable E event) throws Throwable {
    takePart(transition, ENTRIES, event);
  }

  @Override
  protected abstract int active(int lane);

  @Override
  protected abstract int stable(int lane);

  @Override
  protected abstract void activate(int lane, int state);

  @Override
  protected abstract void keepFurtherLanes();

  @Override
  final int width() {
    return width;
  }

  @Override
  final void undoLanes() {
    super.undoLanes();
    if (chosen == IN_SELECTION) {
      selection().abandon();
    }
    chosen = 0;
  }

  /** Ends the entry of a state that is active in a further lane. */
  protected final void entered(int state) {
    if (machineListener != null) {
      Reports.entered(this, state);
    }
  }

  /** Ends the exit of a state that has left a further lane. */
  protected final void exited(int state) {
    if (machineListener != null) {
      Reports.exited(this, state);
    }
  }

  /** Starts a selection in which several regions may reach the same ancestor. */
  protected final void beginSelection() {
    asked = 0;
  }

  /**
   * Whether no other region has gone past this parallel state, which is known by its second
   * region's lane.
   */
  protected final boolean firstToPass(int lane) {
    long before = asked;
    asked |= 1L << lane;
    return asked != before;
  }

  @Override
  final Outcome probe(E event) throws Throwable {
    long before = asked;
    try {
      return dispatch(event);
    } finally {
      asked = before;
    }
  }

  /** Whether transitions have been chosen, which {@link #takeChosen} has yet to take. */
  protected final boolean hasChosen() {
    return chosen != 0 && !onlyAsking;
  }

  /** Chooses one of the first 64 transitions, in a machine that takes its own shared steps. */
  protected final void choose(int transition) {
    if (!onlyAsking) {
      chosen |= 1L << transition;
    }
  }

  /** Drops such a transition, if it was chosen, for one that wins a conflict with it. */
  protected final void preempt(int transition) {
    if (!onlyAsking) {
      chosen &= ~(1L << transition);
    }
  }

  /** Whether {@link #choose(int)} has chosen a transition for the step under way. */
  protected final boolean isChosen(int transition) {
    return (chosen & 1L << transition) != 0;
  }

  /** Notes that the actions of one of the chosen transitions have run. */
  protected final void acted(int transition, @Nullable E event) {
    if (machineListener != null) {
      Reports.took(this, transition, event);
    }
  }

  /** Notes that the actions of all of them have run; their entries follow. */
  protected final void beginEntries() {
    currentPhase = Phase.ENTERING;
  }

  /** Forgets the chosen transitions, once they have run. */
  protected final void clearChosen() {
    chosen = 0;
  }

  /** The selection to which a transition is about to be added. */
  private Selection adding() {
    Selection current = selection();
    chosen = IN_SELECTION;
    return current;
  }

  /**
   * What two regions make of an event together. Machines that pass on the result of {@link #choose}
   * give {@code QUEUED} for a chosen transition.
   */
  protected static Outcome stronger(Outcome a, Outcome b) {
    return a == Outcome.UNHANDLED || overrides(b, a) ? b : a;
  }

  private static boolean overrides(Outcome later, Outcome earlier) {
    return later == Outcome.QUEUED
        || later == Outcome.HANDLED
        || (later == Outcome.DEFERRED && earlier == Outcome.REFUSED);
  }

  /**
   * Chooses a transition that exits some adjacent lanes, or none, and the leaf that it puts in lane
   * 0, if any.
   */
  protected final Outcome choose(int transition, long lanes, int firstLeaf) {
    if (onlyAsking) {
      return Outcome.HANDLED;
    }
    add(transition, lanes, firstLeaf);
    return Outcome.QUEUED;
  }

  private void add(int transition, long lanes, int firstLeaf) {
    Selection current = adding();
    if (current.isNext(lanes)) {
      current.append(transition, lanes, firstLeaf);
    } else {
      current.add(transition, lanes, firstLeaf, null, this);
    }
  }

  /** Chooses a transition along a route. */
  protected final Outcome choose(int transition, Route route) {
    if (onlyAsking) {
      return Outcome.HANDLED;
    }
    route.addTo(adding(), transition);
    return Outcome.QUEUED;
  }

  /**
   * Chooses a transition whose method returns its target, given its first branch and all the lanes
   * that it could exit. If it wins its conflicts, {@link #targetOf} is called.
   */
  protected final void chooseUndecided(int transition, long lanes) {
    if (!onlyAsking) {
      adding().addUndecided(transition, lanes, this);
    }
  }

  /** Names the branch for the target that a method returned, as {@code choose} would. */
  protected final void chooseTarget(int transition, long lanes, int firstLeaf) {
    selection().replace(transition, lanes, firstLeaf, null);
  }

  /** The same for a branch along a route. */
  protected final void chooseTarget(int transition, Route route) {
    route.replaceIn(selection(), transition);
  }

  @Override
  final Route freeRoute() {
    return Route.forStep(this, chosen == IN_SELECTION ? selection().openPosition() : 0);
  }

  /** Takes the chosen transitions as one step: all exits, all actions, all entries. */
  protected final Outcome takeChosen(@Nullable E event) throws Throwable {
    Selection current = selection();
    begin((current.claimed & 1) == 0 ? stableInLane0 : current.firstLeaf);
    if (current.irregular) {
      current.takeByLane(this, event);
    } else {
      takeInOrder(current.transitions, current.size, event);
    }
    boolean moved = current.claimed != 0;
    current.clear();
    clearChosen();
    if (moved) {
      commitAll();
    } else {
      commit();
    }
    return Outcome.HANDLED;
  }

  private void takeInOrder(int[] transitions, int count, @Nullable E event) throws Throwable {
    for (int i = count - 1; i >= 0; i--) {
      exitsOf(transitions[i], event);
    }
    for (int i = 0; i < count; i++) {
      actionsOf(transitions[i], event);
      acted(transitions[i], event);
    }
    beginEntries();
    for (int i = 0; i < count; i++) {
      entriesOf(transitions[i], event);
    }
  }
}
