package dev.detent.runtime.internal;

/** The step that starts a finished machine again. */
final class Restart {
  private Restart() {}

  /** Finishing has already cancelled the timers and dropped the deferred events. */
  static void take(MachineCore<?, ?> machine) throws Throwable {
    // All that the queue holds is requests for this.
    machine.queue().rollback();
    FailureOffers.retryWhens(machine);
    forgetHistories(machine);
    if (machine.hasMemory()) {
      machine.parts().startAfresh();
    }
    Workspace workspace = machine.workspace();
    workspace.isRestarting = true;
    machine.currentPhase = Phase.SELECTING;
    machine.enterInitial();
    workspace.isRestarting = false;
  }

  private static void forgetHistories(MachineCore<?, ?> machine) {
    for (ChartState history : machine.chartIndex().histories) {
      ChartState parent = history.up();
      for (int lane = parent.lane; lane < parent.lane + parent.width; lane++) {
        machine.setRecorded(history.index, lane, ChartState.NONE);
      }
    }
    machine.keepHistories();
  }

  /**
   * Leaves the machine finished, as it was, after this step has failed and been undone. The step
   * has built the chart, so asking for it is safe here.
   */
  static void undo(MachineCore<?, ?> machine, boolean stepCompleted) {
    if (!stepCompleted) {
      for (int lane = 0; lane < machine.chartIndex().top().width; lane++) {
        machine.activate(lane, ChartState.NONE);
      }
      machine.currentPhase = Phase.FINISHED;
    }
    machine.workspace().isRestarting = false;
  }
}
