package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Trigger;
import dev.detent.runtime.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Completions across a snapshot. A redeploy can make a stored state complete, by merging its leaf
 * into a terminal state or making that leaf terminal. Its completion is then due at the next call.
 *
 * <p>But a machine may also rest in a complete state whose {@code @OnDone} has had its turn: the
 * guard said no, there was no target, or the step failed. {@link Snapshot#completed} lists such
 * states. Snapshots from release 0.1.0 lack that list, so a state that is not in it completes only
 * if there is a sign of a redeploy as well.
 */
final class Completions {
  private Completions() {}

  /** The ids for {@link Snapshot#completed}, given the states whose completion is still queued. */
  static List<Integer> taken(MachineCore<?, ?> machine, Set<Integer> queued) {
    List<Integer> ids = new ArrayList<>();
    if (machine.rootCompletion == Finish.BEGUN) {
      ids.add(machine.chartIndex().top().id());
    }
    for (ChartState state : completeWithHandler(machine)) {
      if (!queued.contains(state.index)) {
        ids.add(state.id());
      }
    }
    return ids;
  }

  /** Queues the completions that a redeploy has brought about, for the next call. */
  static void queueDue(MachineCore<?, ?> machine, Snapshot<?> snapshot) {
    if (machine.isFinished()) {
      return;
    }
    ChartIndex chart = machine.chartIndex();
    if (chart.top().isComplete(machine)) {
      machine.rootCompletion =
          snapshot.completed().contains(chart.top().id()) ? Finish.BEGUN : Finish.DUE;
      machine.hasPendingWork = true;
    }
    for (ChartState state : completeWithHandler(machine)) {
      if (!isListed(state, snapshot.completed())
          && (alwaysLeaves(state) || holdsFormerId(state, snapshot.active(), chart))) {
        RunLoop.post(machine, EventQueue.DONE, state.index, null);
      }
    }
  }

  /** The active, complete states that have an {@code @OnDone}, children before their parent. */
  private static List<ChartState> completeWithHandler(MachineCore<?, ?> machine) {
    List<ChartState> found = new ArrayList<>();
    collect(machine.chartIndex().top(), machine, found);
    return found;
  }

  private static void collect(
      ChartState parent, MachineCore<?, ?> machine, List<ChartState> found) {
    for (ChartState state : parent.children) {
      if (machine.isActive(state)) {
        collect(state, machine, found);
        if (state.isComplete(machine) && !handlers(state).isEmpty()) {
          found.add(state);
        }
      }
    }
  }

  private static List<ChartTransition> handlers(ChartState state) {
    List<ChartTransition> handlers = new ArrayList<>();
    for (ChartTransition transition : state.transitions) {
      if (transition.trigger == Trigger.DONE) {
        handlers.add(transition);
      }
    }
    return handlers;
  }

  private static boolean isListed(ChartState state, List<Integer> ids) {
    for (int id : ids) {
      if (id == state.id() || state.formerIds.contains(id)) {
        return true;
      }
    }
    return false;
  }

  /** Whether its completion takes a transition with a target, whatever the guards say. */
  private static boolean alwaysLeaves(ChartState state) {
    Set<String> guards = new HashSet<>();
    for (ChartTransition handler : handlers(state)) {
      if (handler.targets.length == 0 && !handler.pops) {
        return false;
      }
      if (handler.in.length == 0 && !handler.pops) {
        if (handler.guard == null || guards.contains(opposite(handler.guard))) {
          return true;
        }
        guards.add(handler.guard);
      }
    }
    return false;
  }

  private static String opposite(String guard) {
    return guard.startsWith("!") ? guard.substring(1) : "!" + guard;
  }

  /** Whether a leaf below the state was stored under an id that it has since taken over. */
  private static boolean holdsFormerId(ChartState state, List<Integer> stored, ChartIndex chart) {
    for (int id : stored) {
      ChartState leaf = chart.statesById.get(id);
      if (leaf != null && leaf.id() != id && leaf.isBelow(state)) {
        return true;
      }
    }
    return false;
  }
}
