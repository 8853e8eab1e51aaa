package dev.detent.processor.plan;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Completions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All that is decided about a valid machine before it is written. */
public final class Plan {
  private final ResolvedChart machine;
  private final Tree tree;
  private final Company company;
  private final Move start;
  private final List<Move> moves;
  private final Map<Trigger, List<List<Branch>>> branches = new EnumMap<>(Trigger.class);
  private final Map<Integer, Integer> timerNumbers = new HashMap<>();
  private final Map<Trigger, Gates> gates = new EnumMap<>(Trigger.class);
  private final MemoryUse memory;

  public Plan(ResolvedChart machine) {
    this.machine = machine;
    this.tree = machine.tree();
    company = new Company(machine);
    memory = new MemoryUse(machine);
    MovePlanner planner = new MovePlanner(machine, company);
    start = planner.start();
    moves = machine.transitions().stream().map(planner::plan).toList();
    for (Trigger trigger : List.of(Trigger.EVENT, Trigger.WHEN, Trigger.POLLED, Trigger.DONE)) {
      gates.put(trigger, new Gates(machine, company, trigger));
      branches.put(
          trigger,
          machine.rootAndStates().stream()
              .map(state -> BranchPlanner.plan(machine, company, state, trigger))
              .toList());
    }
    for (Transition transition : machine.transitions()) {
      if (transition.trigger() == Trigger.AFTER) {
        timerNumbers.put(transition.index(), timerNumbers.size());
      }
    }
  }

  public ResolvedChart machine() {
    return machine;
  }

  public Move start() {
    return start;
  }

  public Move move(Transition transition) {
    return moves.get(transition.index());
  }

  /** Empty if the state itself does nothing about the trigger. */
  public List<Branch> branches(int state, Trigger trigger) {
    return Objects.requireNonNull(branches.get(trigger)).get(state);
  }

  /** The nearest of a state and its ancestors that has branches for a trigger; -1 if none has. */
  public int handler(int state, Trigger trigger) {
    int outer = state;
    while (outer >= Tree.ROOT && branches(outer, trigger).isEmpty()) {
      outer = tree.parent(outer);
    }
    return outer;
  }

  public Gates gates(Trigger trigger) {
    return Objects.requireNonNull(gates.get(trigger));
  }

  public MemoryUse memory() {
    return memory;
  }

  /** Timers are numbered in chart order, then by their {@code order}. */
  public int timerNumber(Transition timer) {
    return Objects.requireNonNull(timerNumbers.get(timer.index()));
  }

  /**
   * The states that entering a terminal state can complete, up to the last whose completion has an
   * effect.
   */
  public List<Integer> completions(int terminal) {
    List<Integer> states = new ArrayList<>(Completions.completable(tree, terminal));
    while (!states.isEmpty() && !noticesCompletion(states.get(states.size() - 1))) {
      states.remove(states.size() - 1);
    }
    return states;
  }

  public boolean noticesCompletion(int state) {
    return state == Tree.ROOT || !branches(state, Trigger.DONE).isEmpty();
  }

  public boolean hasRegions() {
    return tree.width(Tree.ROOT) > 1;
  }

  /** Whether a choice waits for the other regions instead of being taken at once. */
  public boolean sharesStep(Choice choice) {
    return company.isPossible(choice);
  }

  /** By lane, the events that concern no other. */
  public Map<Integer, List<EventKind>> shortcuts() {
    return Shortcuts.byLane(machine, company);
  }

  /** Whether some transitions of a trigger wait for the other regions. */
  public boolean sharesSteps(Trigger trigger) {
    return machine.transitions().stream()
        .anyMatch(transition -> transition.trigger() == trigger && move(transition).shared());
  }

  /** Whether the runtime ever has to enter states by their number. */
  public boolean hasRoutes() {
    return machine.signature().switchable()
        || moves.stream()
            .anyMatch(move -> move.domain() == null || (move.shared() && move.isRouted()));
  }
}
