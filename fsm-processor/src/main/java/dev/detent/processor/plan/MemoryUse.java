package dev.detent.processor.plan;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import java.util.BitSet;
import java.util.List;

/** Where a machine uses timers, history, the stack and deferral, so that other steps skip them. */
public final class MemoryUse {
  private final Tree tree;
  private final BitSet containers = new BitSet();
  private final BitSet changedByEntry = new BitSet();
  private final BitSet changedByExit = new BitSet();
  private final boolean defers;
  private final boolean needed;

  MemoryUse(ResolvedChart machine) {
    tree = machine.tree();
    for (Transition transition : machine.transitions()) {
      if (transition.trigger() == Trigger.AFTER) {
        changedByEntry.set(transition.source());
      }
      if (transition.push()) {
        Domain domain = ExitSets.fixedDomain(tree, transition);
        (domain != null ? List.of(domain.container()) : tree.outwards(transition.source()))
            .forEach(containers::set);
      }
    }
    changedByExit.or(changedByEntry);
    changedByExit.or(containers);
    machine.histories().forEach(history -> changedByExit.set(tree.parent(history.index())));
    // A snapshot can bring deferred events from a chart that deferred them.
    defers =
        machine.signature().persistent()
            || machine.states().stream().map(State::deferred).anyMatch(kinds -> !kinds.isEmpty());
    needed =
        defers
            || !changedByExit.isEmpty()
            || machine.transitions().stream().anyMatch(Transition::pop);
  }

  public boolean isNeeded() {
    return needed;
  }

  /** Whether stack entries may last only as long as this state. */
  public boolean isContainer(int state) {
    return state != Tree.ROOT && containers.get(state);
  }

  /** Whether the step of a transition that has targets may leave anything to commit. */
  public boolean isChangedBy(Transition transition, Move move) {
    List<Integer> entries = move.entries();
    Domain unwound = move.unwound();
    return needed
        && (defers
            || transition.push()
            || transition.trigger() == Trigger.AFTER
            || entries == null
            || entries.stream().anyMatch(changedByEntry::get)
            || move.exits().stream().anyMatch(changedByExit::get)
            || (unwound != null && isChangedBelow(unwound.container())));
  }

  private boolean isChangedBelow(int state) {
    int first = changedByExit.nextSetBit(state + 1);
    return first >= 0 && first <= tree.last(state);
  }
}
