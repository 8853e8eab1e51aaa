package dev.detent.processor.optimise;

import dev.detent.processor.lower.Program;

/** The passes, in their order. */
public final class Passes {
  private Passes() {}

  public static void run(Program program) {
    // What runs.
    NarrowCommits.run(program);
    Gates.run(program);
    PollFusion.run(program);
    LaneFields.run(program);
    TimerFields.run(program);
    HistoryFields.run(program);
    UnusedMemory.run(program);
    InlineTrivial.run(program);
    MergeCases.run(program);
    // These two would part a step from the note of whom to blame for it.
    if (!program.chart().takesFailures()) {
      StaticSharedSteps.run(program);
      EventFirst.run(program);
    }
    LaneShortcuts.run(program);

    // How it is laid out in methods and classes.
    UnusedParameters.run(program);
    OneCopyOfEachStep.run(program);
    PatternVariables.run(program);
    MethodPerEvent.run(program);
    SplitMethods.run(program);
    EnumSwitches.run(program);
    SplitClass.run(program);
  }
}
