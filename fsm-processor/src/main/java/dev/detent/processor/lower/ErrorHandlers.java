package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Value.FailureIs;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Lowers the search for an {@code @OnError}. It goes outwards from one state, so no other region
 * has a say, and its step is never shared.
 */
final class ErrorHandlers {
  private final Program program;
  private final Steps steps;

  private ErrorHandlers(Program program, Steps steps) {
    this.program = program;
    this.steps = steps;
  }

  static void lower(Program program, Steps steps) {
    if (program.chart().takesFailures()) {
      new ErrorHandlers(program, steps).takeError();
    }
  }

  private void takeError() {
    ResolvedChart chart = program.chart();
    List<Return> answers = new ArrayList<>();
    List<Case> cases = new ArrayList<>();
    for (State state : chart.rootAndStates()) {
      int index = state.index();
      Return outer =
          index == Tree.ROOT
              ? new Return(Literal.UNHANDLED)
              : answers.get(chart.tree().parent(index));
      List<Choice> choices = chart.choices(index, Trigger.ERROR);
      answers.add(choices.isEmpty() ? outer : new Return(handler(index, choices, outer).invoke()));
      if (index != Tree.ROOT) {
        cases.add(new Case(new StateNumber(index), answers.get(index)));
      }
    }
    Op body = new Switch(Variable.STATE, cases, List.of(answers.get(Tree.ROOT)));
    program.put(Symbol.of(Role.TAKE_ERROR), List.of(body), Variable.STATE, Variable.FAILURE);
  }

  private Symbol handler(int state, List<Choice> choices, Return outer) {
    List<Op> body = new ArrayList<>();
    boolean returns = false;
    int next = 0;
    while (next < choices.size() && !returns) {
      Choice choice = choices.get(next);
      EarlierTries tried = EarlierTries.of(choice, choices.subList(0, next));
      List<EventKind> types = new ArrayList<>();
      while (next < choices.size() && indexes(choices.get(next)).equals(indexes(choice))) {
        types.add(Objects.requireNonNull(choices.get(next++).event()));
      }

      boolean takesAll = types.stream().anyMatch(type -> type.key().equals(EventKind.EXCEPTION));
      List<Op> ops = tried.attempt(choice, steps, FailureIs::new);
      body.addAll(takesAll ? ops : List.of(new If(new FailureIs(types), ops)));
      returns = takesAll && choice.certain();
    }
    if (!returns) {
      body.add(outer);
    }
    return program.put(Symbol.of(Role.ERROR_IN, state), body, Variable.FAILURE);
  }

  private static List<Integer> indexes(Choice choice) {
    return choice.transitions().stream().map(Transition::index).toList();
  }
}
