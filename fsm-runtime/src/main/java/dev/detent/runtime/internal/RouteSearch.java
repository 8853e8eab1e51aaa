package dev.detent.runtime.internal;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;

/** Works out what a transition exits and enters, given what a machine remembers. */
public abstract class RouteSearch {
  static final int NONE = MachineCore.NONE;

  final ChartIndex chart;

  /** The innermost state that stays active, and the lanes that are exited below it. */
  int domain;

  long lanes;

  /** For each of those lanes, the leaf to enter, if any. */
  protected final int[] goal;

  // The targets are visited twice. The first visit is a survey: it only notes where they lie, which
  // decides the domain. The second sets the goals.
  private boolean surveying;
  private ChartState source;
  private int firstTarget;
  private int lastTarget;
  private long targetRegions;
  private boolean allActive;

  RouteSearch(ChartIndex chart) {
    this.chart = chart;
    source = chart.top();
    goal = new int[source.width];
  }

  abstract boolean isActive(ChartState state);

  /** The leaf that a history has recorded in a lane, if any. */
  abstract int recordedLeaf(ChartState history, int lane);

  abstract int leafBeforeStep(int lane);

  /** The leaf that a {@code Pop} returns to in a lane, if any. */
  abstract int poppedLeaf(int lane);

  /** Sets the domain and the goals. Returns false for a {@code @When} that rests. */
  final boolean search(ChartTransition edge) {
    source = edge.source;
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

  private boolean holdsTargets(ChartState state) {
    return state.index < firstTarget && lastTarget <= state.last;
  }

  final void setDomain(ChartState stays, long exited) {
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
    for (int lane = 0; edge.pops && lane < goal.length; lane++) {
      int leaf = poppedLeaf(lane);
      if (leaf != NONE) {
        visit(chart.node(leaf));
      }
    }
  }

  final void visit(ChartState target) {
    if (target.isHistory()) {
      visitHistory(target);
    } else if (surveying) {
      firstTarget = Math.min(firstTarget, target.index);
      lastTarget = Math.max(lastTarget, target.index);
      allActive &= isActive(target);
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
    boolean recordedByThisStep = !surveying && parent.index > domain && isActive(parent);
    if (!recordedByThisStep && recordedLeaf(history, parent.lane) == NONE) {
      visitDefault(history.initial.length > 0 ? history : parent);
      return;
    }
    for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
      int leaf = recordedByThisStep ? leafBeforeStep(lane) : recordedLeaf(history, lane);
      if (leaf != NONE) {
        ChartState state = chart.node(leaf);
        visit(history.kind == Kind.DEEP_HISTORY ? state : parent.childToward(state));
      }
    }
  }

  final void visitDefault(ChartState node) {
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
  final void followDefaults() {
    for (int lane = 0; lane < goal.length; lane++) {
      while (goal[lane] != NONE && chart.node(goal[lane]).children.length > 0) {
        visitDefault(chart.node(goal[lane]));
      }
    }
  }
}
