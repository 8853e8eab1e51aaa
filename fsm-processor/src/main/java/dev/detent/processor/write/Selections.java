package dev.detent.processor.write;

import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Gates;
import dev.detent.processor.plan.Move;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the switches that lead from a trigger to the handlers of the active states. */
final class Selections {
  private final Plan plan;
  private final ResolvedChart machine;
  private final Tree tree;
  private final Names names;
  private final Methods methods;
  private final Steps steps;
  private final ParameterSpec event;
  private final List<MethodSpec> written = new ArrayList<>();

  Selections(Plan plan, Names names, Methods methods, Steps steps) {
    this.plan = plan;
    this.machine = plan.machine();
    this.tree = machine.tree();
    this.names = names;
    this.methods = methods;
    this.steps = steps;
    event = ParameterSpec.builder(names.event, "event").build();
  }

  List<MethodSpec> write(Handlers polled) {
    if (machine.events().all() != null) {
      written.add(fire());
    }
    select(handlers(Trigger.EVENT), Header.of("dispatch", Api.OUTCOME, event));
    select(handlers(Trigger.WHEN), Header.of("takeEventless", Api.OUTCOME));
    select(polled, Header.of("takePolled", Api.OUTCOME));
    takeDone();
    takeTimer();
    sharedPhase(
        "exitsOf",
        transition ->
            plan.move(transition).isRouted()
                ? List.of()
                : steps.exits(transition, scope(transition)));
    sharedPhase("actionsOf", transition -> steps.actions(transition, scope(transition)));
    sharedPhase(
        "entriesOf",
        transition ->
            plan.move(transition).isRouted()
                ? List.of()
                : steps.entries(plan.move(transition), scope(transition)));
    return written;
  }

  /**
   * Each machine has its own copy, so that the JIT compiler sees one target for the call of
   * dispatch.
   */
  private MethodSpec fire() {
    return MethodSpec.methodBuilder("fire")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(Api.OUTCOME)
        .addParameter(event)
        .beginControlFlow("if (!beginEvent(event))")
        .addStatement("return postpone(event)")
        .endControlFlow()
        .addStatement("$T outcome", Api.OUTCOME)
        .beginControlFlow("try")
        .addStatement("outcome = dispatch(event)")
        .nextControlFlow("catch ($T failure)", Throwable.class)
        .addStatement("throw fail(failure, event)")
        .endControlFlow()
        .addStatement("return endEvent(event, outcome)")
        .build();
  }

  private Handlers handlers(Trigger trigger) {
    return new Handlers(plan, trigger, names, methods, steps);
  }

  private void select(Handlers handlers, Header header) {
    Trigger trigger = handlers.trigger();
    if (handlers.isEmpty()) {
      return;
    }
    if (!plan.hasRegions()) {
      written.add(Methods.override(header, lane(0, trigger, handlers, header)));
      return;
    }
    List<Code> body = new ArrayList<>();
    Map<Integer, Code> asks = new HashMap<>();
    for (int lane = 0; lane < tree.width(Tree.ROOT); lane++) {
      Header own =
          new Header(
              names.method(header.name() + "InLane" + lane),
              Api.OUTCOME,
              header.parameters(),
              -1,
              header.javadoc());
      Code code = lane(lane, trigger, handlers, own);
      if (!code.isEmpty()) {
        Code ask = methods.define(own, code).call();
        asks.put(lane, ask);
        body.add(
            body.isEmpty()
                ? Code.statement("$T outcome = $L", Api.OUTCOME, ask)
                : Code.when(
                    Code.of("outcome != $T.HANDLED", Api.OUTCOME),
                    Code.statement("outcome = stronger(outcome, $L)", ask)));
      }
    }
    if (trigger == Trigger.EVENT && asks.size() > 1) {
      body.add(0, shortcuts(asks));
    }
    if (handlers.isGated()) {
      body.add(0, Code.statement("beginSelection()"));
    }
    body.add(
        plan.sharesSteps(trigger)
            ? Code.statement(
                    "return outcome == $T.QUEUED ? takeChosen($L) : outcome",
                    Api.OUTCOME,
                    trigger == Trigger.EVENT ? "event" : "null")
                .throwingAnything()
            : Code.statement("return outcome"));
    written.add(Methods.override(header, Code.all(body)));
  }

  /** Sends the events that concern one lane alone straight to it. */
  private Code shortcuts(Map<Integer, Code> asks) {
    List<Code> tests = new ArrayList<>();
    Map<Integer, List<EventKind>> byLane = plan.shortcuts();
    boolean switches =
        EventTests.isWorthASwitch(machine, byLane.values().stream().mapToInt(List::size).sum());
    byLane.forEach(
        (lane, events) -> {
          Code ask = Code.plain("return $L;\n", Objects.requireNonNull(asks.get(lane)));
          tests.add(
              switches ? EventTests.caseOf(events, ask) : Code.when(EventTests.anyOf(events), ask));
        });
    return switches ? EventTests.switchOnEvent(tests) : Code.all(tests);
  }

  /** The switch on the state in one lane; empty if no state there has a handler to ask. */
  private Code lane(int lane, Trigger trigger, Handlers handlers, Header header) {
    Switch states = new Switch(header, names.active(lane), methods);
    int otherwise = lane == 0 ? plan.handler(Tree.ROOT, trigger) : -1;
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      // Only canFire, called inside a transition, finds a composite state innermost.
      int handler =
          tree.lane(state) == lane && (tree.isLeaf(state) || trigger == Trigger.EVENT)
              ? plan.handler(state, trigger)
              : -1;
      int gate = handlers.gate(state, handler);
      if (gate != Gates.SHUT && (handler != otherwise || gate != Gates.OPEN)) {
        states.add(names.constant(state), List.of(handler, gate), handlers.ask(state, handler));
      }
    }
    return states.isEmpty() && otherwise < 0
        ? Code.EMPTY
        : states.write(handlers.ask(Tree.ROOT, otherwise));
  }

  private void takeDone() {
    Handlers handlers = handlers(Trigger.DONE);
    Header header = Header.of("takeDone", Api.OUTCOME, number("state"));
    Switch states = new Switch(header, "state", methods);
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      if (plan.noticesCompletion(state)) {
        states.add(names.constant(state), state, handlers.ask(state, state));
      }
    }
    addUnlessEmpty(header, states, Handlers.outcome("UNHANDLED"));
  }

  private void takeTimer() {
    Header header = Header.of("takeTimer", Api.OUTCOME, number("timer"));
    Switch timers = new Switch(header, "timer", methods);
    for (Transition timer : machine.transitions()) {
      if (timer.trigger() == Trigger.AFTER) {
        Move move = plan.move(timer);
        boolean certain =
            timer.guard() == null && timer.in().isEmpty() && !timer.pop() && !move.rests();
        Code body = steps.attempt(new Choice(null, timer, null, certain), Scope.NO_EVENT);
        Code otherwise =
            certain
                ? Code.EMPTY
                : Code.all(
                    steps.repeat(timer), Code.plain("return $L;\n", Handlers.outcome("REFUSED")));
        Header own =
            Header.of(names.method("timeoutIn", timer.source()), Api.OUTCOME)
                .in(timer.source(), 0)
                .documented(
                    "A timer of {@link $T}: $L.",
                    machine.node(timer.source()).type(),
                    timer.cause());
        timers.add(
            String.valueOf(plan.timerNumber(timer)),
            timer.index(),
            methods.define(own, Code.all(body, otherwise)).call());
      }
    }
    addUnlessEmpty(header, timers, Handlers.outcome("UNHANDLED"));
  }

  /** One phase of the transitions that may share their step. */
  private void sharedPhase(String name, Function<Transition, List<Code>> phase) {
    Header header = Header.of(name, TypeName.VOID, number("transition"), event);
    Switch transitions = new Switch(header, "transition", methods);
    for (Transition transition : machine.transitions()) {
      if (plan.move(transition).shared()) {
        transitions.addBlock(
            String.valueOf(transition.index()),
            steps.describe(transition),
            phase.apply(transition));
      }
    }
    addUnlessEmpty(header, transitions, Code.EMPTY);
  }

  private static Scope scope(Transition transition) {
    return transition.trigger() == Trigger.EVENT ? Scope.HANDLER : Scope.NO_EVENT;
  }

  private void addUnlessEmpty(Header header, Switch cases, Code otherwise) {
    if (!cases.isEmpty()) {
      written.add(Methods.override(header, cases.write(otherwise)));
    }
  }

  static ParameterSpec number(String name) {
    return ParameterSpec.builder(TypeName.INT, name).build();
  }
}
