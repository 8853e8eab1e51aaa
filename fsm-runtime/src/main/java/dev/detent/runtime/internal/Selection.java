package dev.detent.runtime.internal;

import org.jspecify.annotations.Nullable;

/**
 * The transitions that the regions have chosen for one step. Two conflict if they exit the same
 * lane.
 */
public final class Selection {
  private static final int PREEMPTED = -1;

  /** In the order of the leaves that chose them. */
  public final int[] transitions;

  /** The lanes that each exits. */
  private final long[] lanes;

  private final @Nullable RoutePlan[] routes;

  /** A bit for each position whose transition has a route. */
  private long routed;

  /** A bit for each position whose transition has a method that is yet to return its target. */
  private long undecided;

  /** The position whose method has been asked for its target; otherwise -1. */
  private int deciding = -1;

  public int size;

  /** The lanes that any of them exits. */
  public long claimed;

  /** What lane 0 will hold, if it is claimed. */
  public int firstLeaf;

  /** Whether any has a route, is preempted, or exits a lane before those of an earlier one. */
  public boolean irregular;

  /** The selection of a machine with this many lanes, made on first use. */
  public static Selection of(MachineCore<?, ?> machine, int width) {
    Workspace workspace = machine.workspace();
    if (workspace.selection == null) {
      workspace.selection = new Selection(width);
    }
    return workspace.selection;
  }

  private Selection(int width) {
    transitions = new int[width];
    lanes = new long[width];
    routes = new RoutePlan[width];
  }

  /** Whether these lanes all come after those claimed so far, as in the common case. */
  public boolean isNext(long exited) {
    return (claimed & -Long.lowestOneBit(exited)) == 0;
  }

  public void append(int transition, long exited, int leaf) {
    transitions[size] = transition;
    lanes[size++] = exited;
    claim(exited, leaf);
  }

  private void claim(long exited, int leaf) {
    claimed |= exited;
    if ((exited & 1) != 0) {
      firstLeaf = leaf;
    }
  }

  /** Adds any transition, unless it loses a conflict. */
  public void add(
      int transition, long exited, int leaf, @Nullable RoutePlan route, MachineCore<?, ?> machine) {
    if ((claimed & exited) == 0 || preempts(transition, exited, machine.chartIndex())) {
      irregular = true;
      if (route != null) {
        routes[size] = route;
        routed |= 1L << size;
      }
      append(transition, exited, leaf);
    }
  }

  /** Adds a transition whose target is not known yet, with all the lanes that it could exit. */
  public void addUndecided(int transition, long mostExited, MachineCore<?, ?> machine) {
    int position = size;
    add(transition, mostExited, MachineCore.NONE, null, machine);
    undecided |= size > position ? 1L << position : 0;
  }

  /** Replaces the transition whose method has just returned by its branch for that target. */
  public void replace(int branch, long exited, int leaf, @Nullable RoutePlan route) {
    claimed &= ~lanes[deciding];
    transitions[deciding] = branch;
    lanes[deciding] = exited;
    claim(exited, leaf);
    if (route != null) {
      routes[deciding] = route;
      routed |= 1L << deciding;
    }
  }

  /** The position that a route which is planned now is for. */
  public int openPosition() {
    return deciding >= 0 ? deciding : size;
  }

  /**
   * Runs the methods that return their target, of the transitions that have won their conflicts.
   */
  private <E> void decide(MachineCore<?, E> machine, @Nullable E event) throws Throwable {
    machine.begin(machine.stableInLane0);
    for (; undecided != 0; undecided &= undecided - 1) {
      deciding = Long.numberOfTrailingZeros(undecided);
      if (transitions[deciding] != PREEMPTED) {
        machine.targetOf(transitions[deciding], event);
      }
    }
    deciding = -1;
    machine.begin((claimed & 1) == 0 ? machine.stableInLane0 : firstLeaf);
  }

  /**
   * The earlier choice wins a conflict, unless the later one starts at a descendant of its source.
   */
  private boolean preempts(int transition, long exited, ChartIndex chart) {
    ChartState source = chart.transition(transition).source;
    for (int i = 0; i < size; i++) {
      if ((lanes[i] & exited) != 0 && !source.isBelow(chart.transition(transitions[i]).source)) {
        return false;
      }
    }
    for (int i = 0; i < size; i++) {
      if ((lanes[i] & exited) != 0) {
        claimed &= ~lanes[i];
        lanes[i] = 0;
        transitions[i] = PREEMPTED;
      }
    }
    return true;
  }

  /**
   * The position of the transition whose exits start a run of adjacent lanes at this one; else -1.
   */
  private int startingAt(int lane) {
    int position = size - 1;
    while (position >= 0 && (lanes[position] & ~(lanes[position] << 1) & (1L << lane)) == 0) {
      position--;
    }
    return position;
  }

  /** The run of lanes that a transition exits from the given one on. */
  private long runAt(int position, int lane) {
    return lanes[position] & ~(lanes[position] + (1L << lane));
  }

  private @Nullable RoutePlan route(int position) {
    return (routed & (1L << position)) == 0 ? null : routes[position];
  }

  public void clear() {
    size = 0;
    claimed = 0;
    routed = 0;
    irregular = false;
  }

  /** Forgets a selection whose step has failed. */
  public void abandon() {
    clear();
    undecided = 0;
    deciding = -1;
  }

  /**
   * Takes an {@link #irregular} selection, going by lane to keep exits and entries in chart order.
   */
  public <E> void takeByLane(MachineCore<?, E> machine, @Nullable E event) throws Throwable {
    if (undecided != 0) {
      decide(machine, event);
    }
    int width = lanes.length;
    for (int lane = width - 1; lane >= 0; lane--) {
      int position = startingAt(lane);
      RoutePlan route = position < 0 ? null : route(position);
      if (route != null) {
        FailureOffers.blame(machine, transitions[position]);
        route.exit(machine, runAt(position, lane), event);
      } else if (position >= 0) {
        machine.exitsOf(transitions[position], event);
      }
    }
    for (int position = 0; position < size; position++) {
      if (transitions[position] != PREEMPTED) {
        act(machine, position, event);
      }
    }
    machine.currentPhase = Phase.ENTERING;
    for (int lane = 0; lane < width; lane++) {
      int position = startingAt(lane);
      RoutePlan route = position < 0 ? null : route(position);
      if (route != null) {
        FailureOffers.blame(machine, transitions[position]);
        route.enter(machine, runAt(position, lane), event);
      } else if (position >= 0) {
        machine.entriesOf(transitions[position], event);
      }
    }
  }

  private <E> void act(MachineCore<?, E> machine, int position, @Nullable E event)
      throws Throwable {
    RoutePlan route = route(position);
    if (route != null) {
      route.updateStack();
    }
    machine.actionsOf(transitions[position], event);
    if (machine.machineListener != null) {
      Reports.took(machine, transitions[position], event);
    }
  }
}
