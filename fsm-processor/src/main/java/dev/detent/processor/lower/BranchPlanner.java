package dev.detent.processor.lower;

import dev.detent.processor.lower.Branch.Ending;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Arranges what one state does about a trigger as a list of tests, each event tested as few times
 * as it can be.
 */
final class BranchPlanner {
  /** Keeps one test from outgrowing a method. */
  private static final int MOST_EVENTS = 64;

  private final ResolvedChart chart;
  private final EventClasses events;
  private final Rivals rivals;
  private final State state;
  private final List<Branch> branches = new ArrayList<>();

  private BranchPlanner(ResolvedChart chart, Rivals rivals, State state) {
    this.rivals = rivals;
    this.chart = chart;
    this.events = chart.eventClasses();
    this.state = state;
  }

  static List<Branch> plan(Program program, State state, Trigger trigger) {
    ResolvedChart chart = program.chart();
    List<Choice> choices = chart.choices(state.index(), trigger);
    if (trigger == Trigger.EVENT) {
      return new BranchPlanner(chart, program.rivals(), state).planEvents(choices);
    }
    return choices.isEmpty()
        ? List.of()
        : List.of(
            new Branch(
                List.of(),
                EarlierTries.NONE,
                choices,
                choices.get(choices.size() - 1).certain() && !program.attempts().mayWait(trigger)
                    ? Ending.TAKEN
                    : Ending.NEXT));
  }

  private List<Branch> planEvents(List<Choice> choices) {
    for (int i = 0; i < choices.size(); i++) {
      Choice choice = choices.get(i);
      add(
          event(choice),
          alreadyAsked(choice, choices.subList(0, i)),
          List.of(choice),
          choice.certain() ? Ending.TAKEN : Ending.NEXT);
    }
    state.deferred().forEach(kind -> add(kind, EarlierTries.NONE, List.of(), Ending.DEFER));
    state.rejected().forEach(kind -> add(kind, EarlierTries.NONE, List.of(), Ending.REFUSE));
    for (Choice choice : choices) {
      if (!choice.certain()) {
        add(
            event(choice),
            EarlierTries.NONE,
            List.of(),
            concernsAncestors(event(choice)) ? Ending.ASK_OR_REFUSE : Ending.REFUSE);
      }
    }
    return merged();
  }

  private EarlierTries alreadyAsked(Choice choice, List<Choice> earlier) {
    if (choice.transition().guard() == null
        || choice.transitions().stream().allMatch(it -> it.events().size() == 1)) {
      return EarlierTries.NONE;
    }
    return EarlierTries.of(
        choice,
        earlier.stream().filter(it -> events.mayOverlap(event(it), event(choice))).toList());
  }

  private void add(EventKind kind, EarlierTries tried, List<Choice> choices, Ending ending) {
    for (Branch earlier : branches) {
      if (earlier.ending() != Ending.NEXT && earlier.events().get(0).covers(kind)) {
        return;
      }
    }
    for (int i = branches.size() - 1; i >= 0 && tried.isEmpty(); i--) {
      Branch earlier = branches.get(i);
      if (earlier.events().get(0).equals(kind) && earlier.tried().isEmpty()) {
        branches.set(
            i,
            new Branch(
                earlier.events(),
                tried,
                Stream.concat(earlier.choices().stream(), choices.stream()).toList(),
                ending));
        return;
      }
      if (events.mayOverlap(earlier.events().get(0), kind)) {
        break;
      }
    }
    branches.add(new Branch(List.of(kind), tried, choices, ending));
  }

  private boolean concernsAncestors(EventKind kind) {
    for (int outer = chart.tree().parent(state.index());
        outer >= Tree.ROOT;
        outer = chart.tree().parent(outer)) {
      State ancestor = chart.node(outer);
      if (Stream.concat(
              ancestor.deferred().stream(),
              ancestor.transitions().stream().flatMap(transition -> transition.events().stream()))
          .anyMatch(other -> events.mayOverlap(kind, other))) {
        return true;
      }
    }
    return false;
  }

  /** Joins branches that do the same, where no branch between them could take the event first. */
  private List<Branch> merged() {
    List<Branch> merged = new ArrayList<>();
    for (Branch branch : branches) {
      EventKind kind = branch.events().get(0);
      if (kind.equals(chart.events().all())) {
        merged.add(new Branch(List.of(), branch.tried(), branch.choices(), branch.ending()));
        continue;
      }
      int twin = merged.size() - 1;
      while (twin >= 0
          && isDisjoint(merged.get(twin), kind)
          && !doTheSame(merged.get(twin), branch)) {
        twin--;
      }
      if (twin >= 0 && isDisjoint(merged.get(twin), kind)) {
        Branch first = merged.get(twin);
        merged.set(
            twin,
            new Branch(
                Stream.concat(first.events().stream(), Stream.of(kind)).toList(),
                EarlierTries.NONE,
                first.choices(),
                first.ending()));
      } else {
        merged.add(branch);
      }
    }
    return List.copyOf(merged);
  }

  private boolean isDisjoint(Branch branch, EventKind kind) {
    return !branch.events().isEmpty()
        && branch.events().stream().noneMatch(other -> events.mayOverlap(other, kind));
  }

  private boolean doTheSame(Branch a, Branch b) {
    return a.ending() == b.ending()
        && a.tried().isEmpty()
        && b.tried().isEmpty()
        && a.events().size() < MOST_EVENTS
        && a.choices().size() == b.choices().size()
        && (a.choices().isEmpty()
            || a.choices().get(0).transition().index() == b.choices().get(0).transition().index())
        && indexes(a).equals(indexes(b))
        && (a.choices().isEmpty()
            || rivals.mayShare(a.choices().get(0)) == rivals.mayShare(b.choices().get(0)));
  }

  private static List<List<Integer>> indexes(Branch branch) {
    return branch.choices().stream()
        .map(choice -> choice.transitions().stream().map(Transition::index).toList())
        .toList();
  }

  private static EventKind event(Choice choice) {
    return Objects.requireNonNull(choice.event());
  }
}
