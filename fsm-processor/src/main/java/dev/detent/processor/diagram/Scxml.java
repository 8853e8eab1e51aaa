package dev.detent.processor.diagram;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.ResolvedChart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A W3C SCXML document. What SCXML cannot say goes in the {@code detent} namespace. */
final class Scxml {
  private static final String FINISHED = "machine-finished";

  private final ResolvedChart chart;
  private final Tree tree;
  private final ScxmlNames names;

  private Scxml(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
    this.names = new ScxmlNames(chart);
  }

  static String draw(ResolvedChart chart) {
    return new Scxml(chart).document().toDocument();
  }

  private Xml document() {
    Xml scxml =
        new Xml("scxml")
            .set("xmlns", "http://www.w3.org/2005/07/scxml")
            .set("xmlns:detent", "urn:detent:scxml")
            .set("version", "1.0")
            .set("name", ScxmlNames.token(chart.type().simpleName()))
            .set("initial", names.state(Tree.ROOT));
    // The document element can have no transitions, hooks or regions, so the root is a state.
    Xml root = state(scxml, chart.root());
    if (chart.states().stream().anyMatch(state -> tree.isTerminal(state.index()))) {
      root.child("transition").set("event", doneEvent(Tree.ROOT)).set("target", FINISHED);
      scxml.child("final").set("id", FINISHED);
    }
    return scxml;
  }

  private Xml state(Xml parent, State state) {
    int node = state.index();
    Xml element =
        parent
            .child(tree.isParallel(node) ? "parallel" : tree.isTerminal(node) ? "final" : "state")
            .set("id", names.state(node))
            .set("initial", tree.isParallel(node) ? "" : names.states(state.initial()))
            .set("detent:defer", names.events(state.deferred()))
            .set("detent:reject", names.events(state.rejected()));
    hooks(element, state);
    state.transitions().forEach(transition -> transition(element, transition));
    tree.histories(node).forEach(history -> history(element, chart.node(history), state));
    tree.children(node).forEach(child -> state(element, chart.node(child)));
    return element;
  }

  private void hooks(Xml element, State state) {
    state
        .hooks()
        .forEach(
            (hook, call) -> {
              if (hook.isTick()) {
                element.set("detent:" + hook.annotation(), call.name());
              } else {
                script(element.child(hook == Hook.ENTER ? "onentry" : "onexit"), call);
              }
            });
    for (Transition transition : state.transitions(Trigger.AFTER)) {
      send(element.child("onentry").child("send"), transition);
      element.child("onexit").child("cancel").set("sendid", timerEvent(transition));
    }
  }

  private void history(Xml parent, State history, State owner) {
    List<Integer> fallback = history.initial();
    if (fallback.isEmpty()) {
      fallback = tree.isParallel(owner.index()) ? tree.children(owner.index()) : owner.initial();
    }
    parent
        .child("history")
        .set("id", names.state(history.index()))
        .set("type", tree.kind(history.index()) == Kind.DEEP_HISTORY ? "deep" : "shallow")
        .child("transition")
        .set("target", names.states(fallback));
  }

  private void transition(Xml parent, Transition transition) {
    boolean internal =
        !transition.targets().isEmpty()
            && (transition.source() == Tree.ROOT || !transition.reenter())
            && transition.targets().stream().allMatch(it -> tree.isBelow(it, transition.source()));
    Xml element =
        parent
            .child("transition")
            .set("event", event(transition))
            .set("cond", condition(transition))
            .set("target", names.states(transition.targets()))
            .set("type", internal ? "internal" : "")
            .set("detent:stack", transition.pop() ? "pop" : transition.push() ? "push" : "");
    transition.actions().forEach(action -> script(element, action));
  }

  private String event(Transition transition) {
    return switch (transition.trigger()) {
      case EVENT -> names.events(transition.events());
      case WHEN -> "";
      case POLLED -> "machine-update";
      case AFTER -> timerEvent(transition);
      case DONE -> doneEvent(transition.source());
    };
  }

  private String condition(Transition transition) {
    List<String> terms = new ArrayList<>();
    transition.in().forEach(state -> terms.add("In('" + names.state(state) + "')"));
    if (transition.guard() != null) {
      terms.add(transition.guard().text() + "()");
    }
    return String.join(" && ", terms);
  }

  private static void send(Xml send, Transition transition) {
    Transition.Timer timer = Objects.requireNonNull(transition.timer());
    send.set("id", timerEvent(transition)).set("event", timerEvent(transition));
    if (timer.delay() != null) {
      send.set("delayexpr", timer.delay().name() + "()");
    } else {
      send.set(
          "delay", BigDecimal.valueOf(timer.nanos(), 9).stripTrailingZeros().toPlainString() + "s");
    }
    // Sending again would need a second element with the same id.
    send.set("detent:repeat", timer.repeat() ? "true" : "");
  }

  private static void script(Xml parent, Call call) {
    parent.child("script").setText(call.name() + "()");
  }

  private static String timerEvent(Transition transition) {
    return "timer-" + transition.index();
  }

  private String doneEvent(int state) {
    return "done.state." + names.state(state);
  }
}
