package dev.detent.processor.verify;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.rules.Conflicts;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists all that one choice of transitions can come to, with each guard giving either answer. */
final class Selector {
  private static final int MOST_SELECTIONS = 1024;

  private final Model model;
  private final Tree tree;
  private final Slice slice;
  private final FailedSteps failures;
  private boolean cutShort;

  /**
   * One way that the choice can go.
   *
   * @param asked the states with several lanes that some leaf has already searched
   * @param deferredBy the states that defer the event; it is kept only if there are no picks
   */
  record Selection(
      List<Pick> picks, List<Assumption> assumed, List<Integer> asked, List<Integer> deferredBy) {
    static final Selection NOTHING = new Selection(List.of(), List.of(), List.of(), List.of());

    static Selection of(Pick pick) {
      return NOTHING.with(List.of(pick));
    }

    Selection with(List<Pick> others) {
      return new Selection(others, assumed, asked, deferredBy);
    }

    Selection assuming(Assumption assumption) {
      return new Selection(picks, plus(assumed, assumption), asked, deferredBy);
    }

    boolean isTaken() {
      return !picks.isEmpty();
    }

    boolean isDeferred() {
      return picks.isEmpty() && !deferredBy.isEmpty();
    }
  }

  Selector(Model model, Slice slice) {
    this.model = model;
    this.tree = model.tree();
    this.slice = slice;
    failures = new FailedSteps(model, slice, this);
  }

  FailedSteps failures() {
    return failures;
  }

  /** Whether some choice could go more ways than were listed. */
  boolean isCutShort() {
    return cutShort;
  }

  List<Selection> select(Situation now, Trigger trigger) {
    Reactions reactions = model.events().to(trigger);
    return select(now, reactions, reactions);
  }

  List<Selection> select(Situation now, Event event) {
    Reactions reactions = model.events().to(event);
    return select(
        now, reactions, slice.hidden().isEmpty() ? reactions : model.events().toAnySubtype(event));
  }

  /** Whether any active state could have a transition for a trigger that is not an event. */
  boolean concerns(BitSet active, Trigger trigger) {
    Reactions reactions = model.events().to(trigger);
    BitSet reacting = Bits.both(reactions.reacting(), active);
    reacting.andNot(slice.hidden());
    return !reacting.isEmpty() || !involved(active, reactions).isEmpty();
  }

  /** The ways that it can go among some choices alone. */
  List<Selection> among(Situation now, List<Choice> choices) {
    return failures.addTo(now, withoutFailures(now, choices));
  }

  List<Selection> withoutFailures(Situation now, List<Choice> choices) {
    List<Selection> results = new ArrayList<>();
    Selection untaken = attempt(now, choices, Selection.NOTHING, 0, results);
    if (untaken != null) {
      results.add(untaken);
    }
    return decided(results);
  }

  /** Each active leaf searches outwards, in chart order. */
  private List<Selection> select(Situation now, Reactions reactions, Reactions ofHidden) {
    BitSet involved = involved(now.active(), ofHidden);
    BitSet leaves = Bits.both(now.active(), reactions.concerned());
    leaves.and(slice.leaves());
    leaves.or(involved);
    List<Selection> selections =
        List.of(
            involved.isEmpty()
                ? Selection.NOTHING
                : Selection.NOTHING.assuming(
                    new Assumption.Hidden(involved, Assumption.Role.INTERFERENCE)));
    long contested = 0;
    for (int leaf = leaves.nextSetBit(0); leaf >= 0; leaf = leaves.nextSetBit(leaf + 1)) {
      if (involved.get(leaf)) {
        contested |= tree.lanes(leaf);
        selections = afterHidden(now, leaf, reactions, ofHidden, selections, contested);
      } else {
        List<Selection> results = new ArrayList<>(selections.size() + 1);
        int first = slice.hidden().get(leaf) ? tree.parent(leaf) : leaf;
        for (Selection selection : selections) {
          searchOutwards(now, first, reactions, selection, contested, results);
        }
        selections = results;
      }
      if (selections.size() > MOST_SELECTIONS) {
        cutShort = true;
        selections = selections.subList(0, 2);
      }
    }
    return failures.addTo(now, decided(selections));
  }

  /** Once the conflicts are settled, each method that returns its target may return any. */
  private List<Selection> decided(List<Selection> selections) {
    if (!model.hasReturnedTargets()) {
      return selections;
    }
    List<Selection> results = new ArrayList<>();
    selections.forEach(selection -> decide(selection, 0, results));
    return results;
  }

  private void decide(Selection selection, int position, List<Selection> results) {
    if (position == selection.picks().size()) {
      results.add(selection);
      return;
    }
    Transition transition = selection.picks().get(position).transition();
    if (transition == null || transition.possibleTargets().size() < 2) {
      decide(selection, position + 1, results);
      return;
    }
    for (Transition branch : model.chart().branches(transition)) {
      if (results.size() > MOST_SELECTIONS + tree.size()) {
        cutShort = true;
        return;
      }
      List<Pick> picks = new ArrayList<>(selection.picks());
      picks.set(position, Objects.requireNonNull(model.fixedPick(branch)));
      Assumption returned = new Assumption.Returned(branch.targetMethod(), branch.targets().get(0));
      decide(selection.with(picks).assuming(returned), position + 1, results);
    }
  }

  private BitSet involved(BitSet active, Reactions reactions) {
    if (slice.hidden().isEmpty()) {
      return Bits.NONE;
    }
    BitSet involved = Bits.both(model.regions().involved(reactions), slice.hidden());
    involved.and(active);
    return involved;
  }

  /**
   * Each leaf of a hidden region may do nothing, pass the trigger outwards, take a transition that
   * leaves the region, or take one of its own that beats an earlier pick.
   */
  private List<Selection> afterHidden(
      Situation now,
      int region,
      Reactions reactions,
      Reactions ofHidden,
      List<Selection> before,
      long contested) {
    List<Pick> escapes = new ArrayList<>();
    for (Transition escape : model.regions().escapes(region)) {
      if (ofHidden.choices(escape.source()).stream()
          .flatMap(choice -> choice.transitions().stream())
          .anyMatch(transition -> transition.index() == escape.index())) {
        escapes.add(Objects.requireNonNull(model.fixedPick(escape)));
      }
    }
    Set<Selection> all = new LinkedHashSet<>(before);
    for (int lane = 0; lane < tree.width(region) && all.size() <= MOST_SELECTIONS; lane++) {
      List<Selection> results = new ArrayList<>();
      for (Selection selection : all) {
        searchOutwards(now, tree.parent(region), reactions, selection, contested, results);
        escapes.forEach(escape -> add(selection, escape, 0, results));
        results.add(
            selection.with(
                selection.picks().stream().filter(pick -> !mayLoseTo(region, pick)).toList()));
      }
      all.addAll(results);
    }
    return new ArrayList<>(all);
  }

  private boolean mayLoseTo(int region, Pick pick) {
    return Conflicts.exist(pick.domain(), Domain.below(tree, region))
        && (Conflicts.laterWins(tree, pick.source(), region)
            || tree.contains(region, pick.source()));
  }

  private void searchOutwards(
      Situation now,
      int first,
      Reactions reactions,
      Selection before,
      long contested,
      List<Selection> results) {
    Selection open = before;
    int position = results.size();
    for (int state = first;
        state >= Tree.ROOT && reactions.concerned().get(state) && !open.asked().contains(state);
        state = tree.parent(state)) {
      if (!reactions.reacting().get(state)) {
        continue;
      }
      if (tree.width(state) > 1) {
        open =
            new Selection(
                open.picks(), open.assumed(), plus(open.asked(), state), open.deferredBy());
      }
      open = attempt(now, reactions.choices(state), open, contested, results);
      if (open == null) {
        return;
      }
      if (reactions.deferring().get(state)) {
        open =
            new Selection(
                open.picks(), open.assumed(), open.asked(), plus(open.deferredBy(), state));
      }
      if (reactions.stopsAt(state)) {
        break;
      }
    }
    // First, so that the quietest selection survives when the list is cut short.
    results.add(position, open);
  }

  /**
   * Adds a selection for each way that a choice is taken. Returns the one in which none is, if that
   * can happen.
   *
   * @param contested the lanes of hidden regions that may have chosen a transition already
   */
  private @Nullable Selection attempt(
      Situation now,
      List<Choice> choices,
      Selection before,
      long contested,
      List<Selection> results) {
    Selection open = before;
    for (Choice choice : choices) {
      for (Transition transition : choice.transitions()) {
        List<Assumption> unknowns = new ArrayList<>(0);
        List<Pick> picks = picks(now, transition, unknowns);
        failures.tried(transition, !picks.isEmpty(), open.assumed(), unknowns);
        Transition.Guard guard = transition.guard();
        Assumption.Answer answer = guard == null ? null : answerOf(guard.call(), open);
        if (picks.isEmpty()
            || (guard != null && answer != null && answer.value() == guard.negated())) {
          continue;
        }
        for (Assumption unknown : unknowns) {
          open = open.assuming(unknown);
        }
        Transition.Guard unasked = answer == null ? guard : null;
        Selection taken =
            unasked == null
                ? open
                : open.assuming(new Assumption.Answer(unasked.call(), !unasked.negated()));
        for (Pick pick : picks) {
          add(taken, pick, contested, results);
        }
        if (unknowns.isEmpty()) {
          if (unasked == null) {
            return null;
          }
          open = open.assuming(new Assumption.Answer(unasked.call(), unasked.negated()));
        }
      }
    }
    return open;
  }

  private static Assumption.@Nullable Answer answerOf(Call guard, Selection selection) {
    for (Assumption assumption : selection.assumed()) {
      if (assumption instanceof Assumption.Answer answer
          && answer.guard().name().equals(guard.name())
          && EventIndex.identity(answer.guard()).equals(EventIndex.identity(guard))) {
        return answer;
      }
    }
    return null;
  }

  private void add(Selection selection, Pick pick, long contested, List<Selection> results) {
    List<Pick> kept = new ArrayList<>(selection.picks().size() + 1);
    for (Pick earlier : selection.picks()) {
      if (!Conflicts.exist(earlier.domain(), pick.domain())) {
        kept.add(earlier);
      } else if (!Conflicts.laterWins(tree, earlier.source(), pick.source())) {
        results.add(selection);
        return;
      }
    }
    kept.add(pick);
    results.add(selection.with(kept));
    if ((pick.domain().lanes() & contested) != 0) {
      results.add(selection);
    }
  }

  /**
   * Where a transition leads if its guard holds; nowhere if it is not enabled.
   *
   * @param unknowns gets whatever the search does not follow and could still disable it
   */
  private List<Pick> picks(Situation now, Transition transition, List<Assumption> unknowns) {
    if (now.agenda().waiting().get(transition.index())
        || !mayAllBeActive(now, transition.in(), unknowns)) {
      return List.of();
    }
    if (transition.returnsTarget()) {
      // Until its method has run, it stands for all its branches. As a @When it never rests.
      return List.of(
          new Pick(
              transition,
              model.regions().largestDomain(transition),
              transition.possibleTargets(),
              null));
    }
    Pick fixed = transition.trigger().isEventless() ? null : model.fixedPick(transition);
    if (fixed != null) {
      return List.of(fixed);
    }
    if (transition.isTargetless()) {
      return List.of(new Pick(transition, Domain.NOTHING, List.of(), null));
    }
    List<Pick> picks = new ArrayList<>(1);
    if (!transition.pop()) {
      addUnlessResting(now, transition, transition.targets(), null, unknowns, picks);
      return picks;
    }
    Predicate<Remembered.Frame> inReach = frame -> tree.popSees(transition.source(), frame.owner());
    List<Remembered.Frame> frames = now.remembered().stack().stream().filter(inReach).toList();
    if (frames.isEmpty()) {
      frames = now.remembered().deeper().stream().filter(inReach).toList();
      unknowns.add(Assumption.Doubt.DEEP_STACK);
    } else {
      frames = frames.subList(frames.size() - 1, frames.size());
    }
    frames.forEach(it -> addUnlessResting(now, transition, it.leaves(), it, unknowns, picks));
    return picks;
  }

  private void addUnlessResting(
      Situation now,
      Transition transition,
      List<Integer> targets,
      Remembered.@Nullable Frame popped,
      List<Assumption> unknowns,
      List<Pick> picks) {
    List<Integer> states = new ArrayList<>();
    resolve(now, targets, states);
    int source = transition.source();
    if (transition.trigger().isEventless()
        && !transition.reenter()
        && ExitSets.descends(tree, source, states)
        && mayAllBeActive(now, states, new ArrayList<>())) {
      // A remembered hidden region stands for leaves inside it, which may not be active.
      BitSet regions = Bits.both(Bits.of(slice.standIns(states)), slice.hidden());
      if (regions.isEmpty()) {
        return;
      }
      unknowns.add(new Assumption.Hidden(regions, Assumption.Role.CONDITION));
    }
    picks.add(
        new Pick(
            transition,
            ExitSets.domain(tree, source, states, transition.reenter()),
            targets,
            popped));
  }

  private void resolve(Situation now, List<Integer> targets, List<Integer> states) {
    for (int target : targets) {
      if (tree.isHistory(target)) {
        resolve(now, model.standsFor(target, now.remembered()), states);
      } else {
        states.add(target);
      }
    }
  }

  private boolean mayAllBeActive(Situation now, List<Integer> states, List<Assumption> unknowns) {
    BitSet regions = null;
    for (int state : states) {
      int standIn = slice.standIn(state);
      if (!now.active().get(standIn)) {
        return false;
      }
      if (standIn != state) {
        regions = regions == null ? new BitSet() : regions;
        regions.set(standIn);
      }
    }
    if (regions != null) {
      unknowns.add(new Assumption.Hidden(regions, Assumption.Role.CONDITION));
    }
    return true;
  }

  private static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(item);
    return longer;
  }
}
