package dev.detent.processor.lower;

import dev.detent.processor.resolve.ResolvedChart;

/** Lowers a chart, in the plainest form that is right. Making it fast is left to the passes. */
public final class Lowering {
  private Lowering() {}

  /** The program of a chart that has no errors. */
  public static Program lower(ResolvedChart chart) {
    Program program = new Program(chart);
    Lifecycle lifecycle = new Lifecycle(program);
    Steps steps = new Steps(program, lifecycle);
    Ticks.lower(program);
    new Selections(program, steps).lower();
    ErrorHandlers.lower(program, steps);
    new Callbacks(program, lifecycle, steps).lower();
    return program;
  }
}
