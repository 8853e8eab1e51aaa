package dev.detent.runtime.internal;

import org.jspecify.annotations.Nullable;

/**
 * Where a step leads when the chart does not fix it: to a history, to the stack, or by {@code
 * switchTo}. A machine reuses its routes, so planning one allocates nothing.
 */
public class RoutePlan extends RouteSearch {
  private final MachineCore<?, ?> machine;
  private int poppedFrame;
  private boolean pushes;

  protected RoutePlan(MachineCore<?, ?> machine) {
    super(machine.chartIndex());
    this.machine = machine;
  }

  /** Plans a transition, and returns whether it is enabled as far as its targets go. */
  public boolean plan(int transition) {
    ChartTransition edge = chart.transition(transition);
    pushes = edge.pushes;
    poppedFrame = edge.pops ? machine.parts().stack().newestAround(edge.source, chart) : -1;
    if (edge.pops && poppedFrame < 0) {
      return false;
    }
    return search(edge);
  }

  /** Plans a switch to an inactive state. */
  void planSwitch(ChartState target) {
    pushes = false;
    poppedFrame = -1;
    ChartState stays = target.up();
    while (!machine.isActive(stays)) {
      stays = stays.up();
    }
    setDomain(stays, stays.lanes);
    visit(target);
    followDefaults();
    ChartState needsData = StateData.firstOnTheWay(goal, domain, chart);
    if (needsData != null) {
      throw new IllegalArgumentException(
          chart.name()
              + " cannot switch to "
              + target
              + ": "
              + needsData
              + " carries data, so only a method that returns it can enter it");
    }
  }

  /** Plans the start of a machine whose initial states include a history. */
  public void planStart() {
    pushes = false;
    poppedFrame = -1;
    setDomain(chart.top(), chart.top().lanes);
    visitDefault(chart.top());
    followDefaults();
  }

  /** The route that the machine keeps in a slot, if it has one there yet. */
  protected static @Nullable RoutePlan kept(MachineCore<?, ?> machine, int slot) {
    return machine.workspace().route(slot);
  }

  protected final void keepIn(int slot) {
    machine.workspace().keepRoute(slot, this);
  }

  /** Adds the planned transition to those that the regions have chosen. */
  public void addTo(Selection selection, int transition) {
    selection.add(transition, lanes, firstLeaf(), this, machine);
  }

  /** Puts the planned transition in the place of the chosen one whose method has returned. */
  public void replaceIn(Selection selection, int transition) {
    selection.replace(transition, lanes, firstLeaf(), this);
  }

  /** Exits all that the route leaves. The machine is its own, passed in for the event's type. */
  public <E> void exit(MachineCore<?, E> owner, @Nullable E event) throws Throwable {
    exit(owner, lanes, event);
  }

  <E> void exit(MachineCore<?, E> owner, long someLanes, @Nullable E event) throws Throwable {
    Lanes.exitBelow(owner, domain, someLanes, event);
  }

  /** Enters all that the route leads to. */
  public <E> void enter(MachineCore<?, E> owner, @Nullable E event) throws Throwable {
    enter(owner, lanes, event);
  }

  <E> void enter(MachineCore<?, E> owner, long someLanes, @Nullable E event) throws Throwable {
    Lanes.enterBelow(owner, domain, someLanes, goal, event);
  }

  public int firstLeaf() {
    return (lanes & 1) == 0 ? machine.stableInLane0 : goal[0];
  }

  int firstExitedLeaf() {
    return machine.stable(Long.numberOfTrailingZeros(lanes));
  }

  public void updateStack() {
    if (poppedFrame >= 0) {
      machine.parts().stack().remove(poppedFrame);
    }
    if (pushes) {
      machine.parts().stack().push(domain, lanes, machine);
    }
  }

  @Override
  final boolean isActive(ChartState state) {
    return machine.isActive(state);
  }

  @Override
  final int recordedLeaf(ChartState history, int lane) {
    return machine.recorded(history.index, lane);
  }

  @Override
  final int leafBeforeStep(int lane) {
    return machine.stable(lane);
  }

  @Override
  final int poppedLeaf(int lane) {
    return machine.parts().stack().leaf(poppedFrame, lane);
  }
}
