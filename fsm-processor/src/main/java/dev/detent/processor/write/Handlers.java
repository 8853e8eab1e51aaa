package dev.detent.processor.write;

import com.squareup.javapoet.ParameterSpec;
import dev.detent.processor.model.Argument;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Branch;
import dev.detent.processor.plan.Branch.Ending;
import dev.detent.processor.plan.Gates;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Callee;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes, for one trigger, the method of each state that does something about it. */
final class Handlers {
  private static final int LABEL_WEIGHT = 20;

  /** A method of this many tests, which each only call another, stays within 35 bytes. */
  private static final int MOST_TESTS_TO_INLINE = 2;

  private final Plan plan;
  private final ResolvedChart machine;
  private final Trigger trigger;
  private final Names names;
  private final Methods methods;
  private final Steps steps;
  private final Map<Integer, Callee> byState = new HashMap<>();
  private boolean gated;

  Handlers(Plan plan, Trigger trigger, Names names, Methods methods, Steps steps) {
    this.plan = plan;
    this.machine = plan.machine();
    this.trigger = trigger;
    this.names = names;
    this.methods = methods;
    this.steps = steps;
    for (State state : machine.rootAndStates()) {
      if (!plan.branches(state.index(), trigger).isEmpty()) {
        byState.put(state.index(), define(state));
      }
    }
  }

  Trigger trigger() {
    return trigger;
  }

  boolean isEmpty() {
    return byState.isEmpty();
  }

  /** Whether any call written so far is one that only the first region makes. */
  boolean isGated() {
    return gated;
  }

  /** What lies between a state and a handler. The way to none is shut. */
  int gate(int state, int handler) {
    return handler < 0 ? Gates.SHUT : plan.gates(trigger).between(state, handler);
  }

  /** The expression that asks the handler of a state, or of an ancestor, on its behalf. */
  Code ask(int state, int handler) {
    int gate = gate(state, handler);
    if (gate == Gates.SHUT) {
      return outcome("UNHANDLED");
    }
    Code call = Objects.requireNonNull(byState.get(handler)).call();
    if (gate == Gates.OPEN) {
      return call;
    }
    gated = true;
    return Code.of("firstToPass($L) ? $L : $L", gate, call, outcome("UNHANDLED"));
  }

  static Code outcome(String constant) {
    return Code.plain("$T.$L", Api.OUTCOME, constant);
  }

  private Code askAncestors(int state) {
    return ask(
        state, trigger == Trigger.DONE ? -1 : plan.handler(machine.tree().parent(state), trigger));
  }

  private Callee define(State state) {
    List<Branch> branches = plan.branches(state.index(), trigger);
    List<List<Test>> runs = new ArrayList<>();
    int weight = 0;
    boolean delegates = delegates(branches);
    for (Branch branch : branches) {
      for (Test whole : tests(state.index(), branch)) {
        Test test =
            delegates && whole.returns() && !branch.choices().isEmpty()
                ? delegate(state, whole)
                : whole;
        if (runs.isEmpty() || weight + test.weight() > Code.METHOD_BUDGET) {
          runs.add(new ArrayList<>());
          weight = 0;
        }
        runs.get(runs.size() - 1).add(test);
        weight += test.weight();
      }
    }
    Header header = header(state);
    List<Header> headers = new ArrayList<>(List.of(header));
    runs.stream().skip(1).forEach(run -> headers.add(methods.continuation(header)));
    Branch last = branches.get(branches.size() - 1);
    boolean ends = last.events().isEmpty() && last.ending() != Ending.NEXT;
    Code rest = ends ? Code.EMPTY : Code.plain("return $L;\n", askAncestors(state.index()));
    for (int i = runs.size() - 1; i > 0; i--) {
      rest =
          Code.plain(
              "return $L;\n",
              methods.define(headers.get(i), Code.all(body(runs.get(i)), rest)).call());
    }
    return methods.define(header, Code.all(body(runs.get(0)), rest));
  }

  /**
   * Whether to give each event a method of its own. JDK 25 inlines at most 35 bytes at a call that
   * gets under a quarter of a switch's traffic, but any such method may in turn inline a long one.
   */
  private boolean delegates(List<Branch> branches) {
    return trigger == Trigger.EVENT
        && branches.stream().noneMatch(branch -> branch.events().isEmpty())
        && branches.stream().mapToInt(branch -> branch.events().size()).sum()
            <= MOST_TESTS_TO_INLINE;
  }

  private Test delegate(State state, Test test) {
    EventKind kind = test.events().get(0);
    String variable = test.scope().narrowed();
    Code narrow =
        variable == null
            ? Code.EMPTY
            : Code.statement("$T $L = ($T) event", kind.pattern(), variable, kind.pattern());
    String events = test.events().stream().map(Names::ofEvent).collect(Collectors.joining("Or"));
    Header header =
        Header.of(
                names.method("fire" + events + "In", state.index()),
                Api.OUTCOME,
                ParameterSpec.builder(names.event, "event").build())
            .in(state.index(), 1);
    Code call = methods.define(header, Code.all(narrow, test.body())).call();
    return new Test(test.events(), Scope.HANDLER, Code.plain("return $L;\n", call), true);
  }

  private Header header(State state) {
    int index = state.index();
    Header header =
        switch (trigger) {
          case EVENT ->
              Header.of(
                      names.method("fireIn", index),
                      Api.OUTCOME,
                      ParameterSpec.builder(names.event, "event").build())
                  .documented("What {@link $T} does with an event.", state.type());
          case WHEN ->
              Header.of(names.method("whenIn", index), Api.OUTCOME)
                  .documented("The eventless transitions of {@link $T}.", state.type());
          case POLLED ->
              Header.of(names.method("poll", index), Api.OUTCOME)
                  .documented("The polled transitions of {@link $T}.", state.type());
          default ->
              Header.of(names.method("done", index), Api.OUTCOME)
                  .documented("What follows when {@link $T} completes.", state.type());
        };
    return header.in(index, 0);
  }

  /** One test for a branch, or several if its choices are too many for one method. */
  private List<Test> tests(int state, Branch branch) {
    Scope scope = scope(branch);
    List<Code> pieces =
        new ArrayList<>(
            branch.choices().stream().map(choice -> steps.attempt(choice, scope)).toList());
    pieces.add(
        switch (branch.ending()) {
          case TAKEN, NEXT -> Code.EMPTY;
          case DEFER -> Code.plain("return $L;\n", outcome("DEFERRED"));
          case REFUSE -> Code.plain("return $L;\n", outcome("REFUSED"));
          case ASK_OR_REFUSE -> Code.statement("return orRefused($L)", askAncestors(state));
        });
    pieces.removeIf(Code::isEmpty);
    List<Test> tests = new ArrayList<>();
    List<List<Code>> chunks =
        Code.chunks(pieces, Code.METHOD_BUDGET - LABEL_WEIGHT * branch.events().size());
    boolean returns =
        chunks.size() == 1 && branch.except().isEmpty() && branch.ending() != Ending.NEXT;
    for (List<Code> chunk : chunks) {
      Code body = Code.all(chunk);
      tests.add(
          new Test(
              branch.events(),
              scope,
              branch.except().isEmpty()
                  ? body
                  : Code.when(Code.plain("!($L)", EventTests.anyOf(branch.except())), body),
              returns));
    }
    return tests;
  }

  private Scope scope(Branch branch) {
    if (trigger != Trigger.EVENT) {
      return Scope.NO_EVENT;
    }
    boolean narrows =
        branch.choices().stream()
            .flatMap(
                choice ->
                    choice.transitions().stream()
                        .flatMap(
                            plan.sharesStep(choice) ? Transition::guardCall : Transition::calls))
            .flatMap(call -> call.arguments().stream())
            .anyMatch(Argument::narrows);
    if (!narrows || branch.events().size() != 1 || branch.events().get(0).constant() != null) {
      return Scope.HANDLER;
    }
    EventKind kind = branch.events().get(0);
    return new Scope("event", true, names.eventVariable(kind.type()), kind.pattern());
  }

  /** Tests of an enum's constants that follow each other become one switch. */
  private Code body(List<Test> tests) {
    List<Code> body = new ArrayList<>();
    List<Code> cases = new ArrayList<>();
    Set<EventKind> labels = new HashSet<>();
    boolean switches =
        EventTests.isWorthASwitch(
            machine, tests.stream().mapToInt(test -> test.events().size()).sum());
    for (Test test : tests) {
      boolean isCase = switches && !test.events().isEmpty();
      if (!isCase || test.events().stream().anyMatch(labels::contains)) {
        body.add(EventTests.switchOnEvent(cases));
        labels.clear();
      }
      if (isCase) {
        labels.addAll(test.events());
        cases.add(EventTests.caseOf(test.events(), test.body()));
      } else {
        body.add(test.events().isEmpty() ? test.body() : Code.when(condition(test), test.body()));
      }
    }
    body.add(EventTests.switchOnEvent(cases));
    return Code.all(body);
  }

  private Code condition(Test test) {
    String variable = test.scope().narrowed();
    return variable == null
        ? EventTests.anyOf(test.events())
        : Code.of("event instanceof $T $L", test.events().get(0).pattern(), variable);
  }

  /** What to do for some events, and whether that always returns. */
  private record Test(List<EventKind> events, Scope scope, Code body, boolean returns) {
    int weight() {
      return body.weight() + LABEL_WEIGHT * events.size();
    }
  }
}
