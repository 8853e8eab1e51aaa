package dev.detent.runtime.spi;

import dev.detent.runtime.internal.RoutePlan;

/** Where a step leads when the chart does not fix it: to a history, or to the stack. */
public final class Route extends RoutePlan {
  private Route(Stepper<?, ?> machine) {
    super(machine);
  }

  /** The machine's route for questions, which never disturbs one that a step is following. */
  static Route forQuestions(Stepper<?, ?> machine) {
    return inSlot(machine, 0);
  }

  /** The machine's route for the transition at this position in a step. */
  static Route forStep(Stepper<?, ?> machine, int position) {
    return inSlot(machine, position + 1);
  }

  private static Route inSlot(Stepper<?, ?> machine, int slot) {
    if (kept(machine, slot) instanceof Route route) {
      return route;
    }
    Route route = new Route(machine);
    route.keepIn(slot);
    return route;
  }

  /** The leaf that this route enters in each lane. */
  public int[] leaves() {
    return goal;
  }
}
