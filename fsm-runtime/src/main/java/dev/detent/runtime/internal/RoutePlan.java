package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * Where a step leads when the chart does not fix it: to a history, to the stack, or by {@code
 * switchTo}. A machine reuses its routes, so planning one allocates nothing.
 */
public class RoutePlan {
  private static final int NONE = MachineCore.NONE;

  private final ChartIndex chart;

  /** The innermost state that stays active, and the lanes that are exited below it. */
  private int domain;

  private long lanes;

  /** For each of those lanes, the leaf to enter, if any. */
  protected final int[] goal;

  private final MachineCore<?, ?> machine;
  private int poppedFrame;
  private boolean pushes;

  // The targets are visited twice. The first visit is a survey: it only notes where they lie, which
  // decides the domain. The second sets the goals.
  private boolean surveying;
  private ChartState source;
  private int firstTarget;
  private int lastTarget;
  private long targetRegions;
  private boolean allActive;

  protected RoutePlan(MachineCore<?, ?> machine) {
    this.machine = machine;
    chart = machine.chartIndex();
    source = chart.top();
    goal = new int[machine.chartIndex().top().width];
  }

  /** Plans a transition, and returns whether it is enabled as far as its targets go. */
  public boolean plan(int transition) {
    ChartTransition edge = chart.transition(transition);
    source = edge.source;
    pushes = edge.pushes;
    poppedFrame = edge.pops ? machine.parts().stack().newestAround(source, chart) : -1;
    if (edge.pops && poppedFrame < 0) {
      return false;
    }
    surveying = true;
    firstTarget = Integer.MAX_VALUE;
    lastTarget = NONE;
    targetRegions = 0;
    allActive = true;
    visitTargets(edge);
    boolean descends = holdsTargets(source);
    boolean local = descends && !edge.reenters;
    ChartState stays = source;
    if (!local && !source.isRoot()) {
      do {
        stays = stays.up();
      } while (!stays.isRoot() && (stays.kind == Kind.PARALLEL || !holdsTargets(stays)));
    }
    setDomain(stays, local && source.kind == Kind.PARALLEL ? targetRegions : stays.lanes);
    visitTargets(edge);
    followDefaults();
    return !(local
        && allActive
        && (edge.trigger == Trigger.WHEN || edge.trigger == Trigger.POLLED));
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

  public void updateStack() {
    if (poppedFrame >= 0) {
      machine.parts().stack().remove(poppedFrame);
    }
    if (pushes) {
      machine.parts().stack().push(domain, lanes, machine);
    }
  }

  private boolean holdsTargets(ChartState state) {
    return state.index < firstTarget && lastTarget <= state.last;
  }

  private void setDomain(ChartState stays, long exited) {
    surveying = false;
    domain = stays.index;
    lanes = exited;
    for (int lane = 0; lane < goal.length; lane++) {
      goal[lane] = NONE;
    }
    if (stays.kind == Kind.PARALLEL) {
      aimAtRegions(stays);
    }
  }

  private void visitTargets(ChartTransition edge) {
    for (ChartState target : edge.targets) {
      visit(target);
    }
    for (int lane = 0; poppedFrame >= 0 && lane < goal.length; lane++) {
      int leaf = machine.parts().stack().leaf(poppedFrame, lane);
      if (leaf != NONE) {
        visit(chart.node(leaf));
      }
    }
  }

  private void visit(ChartState target) {
    if (target.isHistory()) {
      visitHistory(target);
    } else if (surveying) {
      firstTarget = Math.min(firstTarget, target.index);
      lastTarget = Math.max(lastTarget, target.index);
      allActive &= machine.isActive(target);
      if (source.kind == Kind.PARALLEL && target.isBelow(source)) {
        targetRegions |= source.childToward(target).lanes;
      }
    } else {
      for (ChartState state = target; state.index > domain; state = state.up()) {
        aim(state);
        if (state.kind == Kind.PARALLEL) {
          aimAtRegions(state);
        }
      }
    }
  }

  private void visitHistory(ChartState history) {
    ChartState parent = history.up();
    // A parent that this very step exits will be recorded before its history is entered.
    boolean recordedByThisStep = !surveying && parent.index > domain && machine.isActive(parent);
    if (!recordedByThisStep && machine.recorded(history.index, parent.lane) == NONE) {
      visitDefault(history.initial.length > 0 ? history : parent);
      return;
    }
    for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
      int leaf = recordedByThisStep ? machine.stable(lane) : machine.recorded(history.index, lane);
      if (leaf != NONE) {
        ChartState state = chart.node(leaf);
        visit(history.kind == Kind.DEEP_HISTORY ? state : parent.childToward(state));
      }
    }
  }

  private void visitDefault(ChartState node) {
    for (ChartState target : node.initial.length > 0 ? node.initial : node.children) {
      visit(target);
    }
  }

  private void aimAtRegions(ChartState parallel) {
    for (ChartState region : parallel.children) {
      if ((lanes & region.lanes) != 0) {
        aim(region);
      }
    }
  }

  /** Within a lane, the deeper state has the higher number. */
  private void aim(ChartState state) {
    goal[state.lane] = Math.max(goal[state.lane], state.index);
  }

  /** Follows default entries until every goal is a leaf. */
  private void followDefaults() {
    for (int lane = 0; lane < goal.length; lane++) {
      while (goal[lane] != NONE && chart.node(goal[lane]).children.length > 0) {
        visitDefault(chart.node(goal[lane]));
      }
    }
  }
}
