package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Declare;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Has a procedure that is too long for one method carry on in others. */
final class SplitMethods {
  /** HotSpot never compiles a method of more than 8,000 bytes. */
  static final int BUDGET = 6800;

  private static final int MOST_LABELS = 100;

  private final Program program;
  private final Procedure procedure;

  private SplitMethods(Program program, Procedure procedure) {
    this.program = program;
    this.procedure = procedure;
  }

  static void run(Program program) {
    for (Procedure procedure : program.procedures()) {
      if (Sizes.of(procedure.body()) > BUDGET) {
        program.put(procedure.withBody(new SplitMethods(program, procedure).split()));
      }
    }
  }

  private List<Op> split() {
    List<Op> ops = new ArrayList<>();
    for (Op op : procedure.body()) {
      ops.addAll(op instanceof Switch choice ? List.of(split(choice)) : splitTest(op));
    }
    List<List<Op>> runs = runs(ops, Sizes::of, BUDGET);
    // The operations after a local variable need it. The limits on a chart keep those few.
    if (ops.stream().anyMatch(op -> op instanceof Declare || op instanceof AskLanes)) {
      return ops;
    }
    if (returnsNothing() && runs.size() > 1) {
      return runs.stream().map(this::continueIn).toList();
    }
    List<Op> rest = runs.get(runs.size() - 1);
    for (int i = runs.size() - 2; i >= 0; i--) {
      runs.get(i).add(continueIn(rest));
      rest = runs.get(i);
    }
    return rest;
  }

  /** The default case of a long switch carries on with the cases for which there is no room. */
  private Op split(Switch choice) {
    List<Case> cases = new ArrayList<>();
    for (Case each : choice.cases()) {
      runs(each.labels(), label -> 1, MOST_LABELS)
          .forEach(labels -> cases.add(new Case(labels, each.body())));
    }
    List<List<Case>> runs =
        runs(
            cases,
            each -> Sizes.of(new Switch(choice.selector(), List.of(each), List.of())),
            BUDGET);
    Op rest = new Switch(choice.selector(), runs.get(runs.size() - 1), choice.otherwise());
    for (int i = runs.size() - 2; i >= 0; i--) {
      rest = new Switch(choice.selector(), runs.get(i), List.of(continueIn(List.of(rest))));
    }
    return rest;
  }

  /**
   * A test of the event gives the same answer each time, so a long block can be spread over
   * several.
   */
  private static List<Op> splitTest(Op op) {
    if (op instanceof OnEvent test) {
      List<Op> body = test.body().stream().flatMap(inner -> splitTest(inner).stream()).toList();
      return runs(body, Sizes::of, BUDGET - Sizes.LABEL * test.events().size()).stream()
          .<Op>map(run -> new OnEvent(test.events(), test.narrows(), run))
          .toList();
    }
    if (op instanceof If test
        && test.condition() instanceof Value.Not not
        && not.condition() instanceof Value.EventIs) {
      return runs(test.then(), Sizes::of, BUDGET / 2).stream()
          .<Op>map(run -> new If(test.condition(), run))
          .toList();
    }
    return List.of(op);
  }

  private Op continueIn(List<Op> body) {
    Symbol next = procedure.symbol().continuation();
    program.put(new Procedure(next, procedure.parameters(), body));
    return returnsNothing() ? next.run() : new Return(next.invoke());
  }

  private boolean returnsNothing() {
    return procedure.symbol().result() == Role.Result.NOTHING;
  }

  /** Cuts a list into runs that each stay within a budget, as far as single items allow. */
  private static <T> List<List<T>> runs(List<T> items, ToIntFunction<T> size, int budget) {
    List<List<T>> runs = new ArrayList<>();
    int used = 0;
    for (T item : items) {
      int more = size.applyAsInt(item);
      if (runs.isEmpty() || used + more > budget) {
        runs.add(new ArrayList<>());
        used = 0;
      }
      runs.get(runs.size() - 1).add(item);
      used += more;
    }
    return runs;
  }
}
