package dev.detent.runtime.internal;

import dev.detent.runtime.Chart;
import dev.detent.runtime.StateKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Questions about a machine that are off the hot path, answered from its chart. */
public final class Queries {
  private Queries() {}

  public static boolean isActive(MachineCore<?, ?> machine, int state) {
    return machine.isActive(machine.chartIndex().node(state));
  }

  public static boolean isComplete(MachineCore<?, ?> machine, int state) {
    return machine.chartIndex().node(state).isComplete(machine);
  }

  /** The answer of {@code nanosLeft}. An inactive state's slots may hold another's timers. */
  public static long nanosLeft(MachineCore<?, ?> machine, int state) {
    ChartState node = machine.chartIndex().node(state);
    long least = -1;
    if (machine.isActive(node)) {
      for (int timer = node.firstTimer; timer < node.endOfTimers; timer++) {
        long left = Timers.remaining(machine, timer);
        least = left >= 0 && (least < 0 || left < least) ? left : least;
      }
    }
    return least;
  }

  /** The root and the active states, in chart order. */
  static List<ChartState> activeNodes(MachineCore<?, ?> machine) {
    List<ChartState> nodes = new ArrayList<>();
    collectActive(machine.chartIndex().top(), machine, nodes);
    return nodes;
  }

  private static void collectActive(
      ChartState node, MachineCore<?, ?> machine, List<ChartState> nodes) {
    if (machine.isActive(node)) {
      nodes.add(node);
      for (ChartState child : node.children) {
        collectActive(child, machine, nodes);
      }
    }
  }

  public static <S extends Enum<S> & StateKey> Set<S> activeStates(MachineCore<S, ?> machine) {
    Set<S> states = new LinkedHashSet<>();
    for (ChartState node : activeNodes(machine)) {
      if (!node.isRoot()) {
        states.add(machine.keyOf(node.index));
      }
    }
    return Collections.unmodifiableSet(states);
  }

  /** The leaves after the last completed step. */
  static List<StateKey> leaves(MachineCore<?, ?> machine) {
    List<StateKey> leaves = new ArrayList<>();
    for (int lane = 0; lane < machine.chartIndex().top().width; lane++) {
      if (machine.stable(lane) != MachineCore.NONE) {
        leaves.add(machine.keyOf(machine.stable(lane)));
      }
    }
    return leaves;
  }

  public static int[] activeIds(MachineCore<?, ?> machine) {
    List<StateKey> leaves = leaves(machine);
    int[] ids = new int[leaves.size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = leaves.get(i).id();
    }
    return ids;
  }

  static List<String> leafNames(MachineCore<?, ?> machine) {
    List<String> names = new ArrayList<>();
    for (StateKey leaf : leaves(machine)) {
      names.add(leaf.name());
    }
    return names;
  }

  public static String describe(MachineCore<?, ?> machine) {
    List<String> names = leafNames(machine);
    return machine.chartIndex().name()
        + "["
        + (machine.isFinished() ? "finished in " : "")
        + (names.isEmpty() ? "starting" : String.join(", ", names))
        + "]";
  }

  public static Set<String> acceptedEvents(MachineCore<?, ?> machine) {
    List<Chart.Event> handled = new ArrayList<>();
    for (ChartState node : activeNodes(machine)) {
      for (Chart.Transition transition : node.transitions()) {
        handled.addAll(transition.events());
      }
    }
    Set<String> names = new LinkedHashSet<>();
    for (Chart.Event event : machine.chartIndex().events()) {
      for (Chart.Event handler : handled) {
        if (handler.covers(event) && !event.isInternal()) {
          names.add(event.name());
        }
      }
    }
    return Collections.unmodifiableSet(names);
  }

  /** Whether offering an event to the active states could run a guard. It makes no garbage. */
  static boolean meetsGuard(MachineCore<?, ?> machine, Object event) {
    ChartIndex chart = machine.chartIndex();
    for (int lane = 0; lane < chart.top().width; lane++) {
      int leaf = machine.stable(lane);
      for (ChartState node = leaf < 0 ? null : chart.node(leaf); node != null; node = node.parent) {
        for (int i = 0; i < node.transitions.size(); i++) {
          ChartTransition transition = node.transitions.get(i);
          if (transition.guard != null
              && matchesAny(transition.events, event)
              && areActive(transition.in, machine)) {
            return true;
          }
        }
        if (matchesAny(node.deferred, event) || matchesAny(node.rejected, event)) {
          break;
        }
      }
    }
    return false;
  }

  private static boolean areActive(ChartState[] states, MachineCore<?, ?> machine) {
    for (ChartState state : states) {
      if (!machine.isActive(state)) {
        return false;
      }
    }
    return true;
  }

  /** The constant or the class of an event, without its data. */
  static String nameOf(Object event) {
    if (event instanceof Enum<?> constant) {
      return constant.name();
    }
    // Class.getSimpleName would be reflection.
    String name = event.getClass().getName();
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }

  static boolean matchesAny(List<Chart.Event> kinds, Object event) {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).matches(event)) {
        return true;
      }
    }
    return false;
  }
}
