package dev.detent.processor.check;

import dev.detent.processor.model.Argument.HookEvent;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.EventKind.Form;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.EntrySets;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Finds the hooks whose event parameter is always null. It reads the transitions without a search,
 * and takes a history or a {@code Pop} to lead anywhere that it could.
 */
final class NullEvents {
  private final ResolvedChart chart;
  private final Tree tree;
  private final Map<Integer, Domain> domains = new HashMap<>();
  private final Map<Integer, BitSet> entries = new HashMap<>();

  private NullEvents(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
  }

  static void check(ResolvedChart chart, Problems problems) {
    NullEvents check = new NullEvents(chart);
    for (Hook hook : List.of(Hook.ENTER, Hook.EXIT)) {
      check
          .statesByParameter(hook)
          .forEach((wanted, states) -> check.check(hook, wanted, states, problems));
    }
  }

  /** Several states have the same parameter if they inherit one hook. */
  private Map<HookEvent, List<State>> statesByParameter(Hook hook) {
    Map<HookEvent, List<State>> states = new LinkedHashMap<>();
    for (State state : chart.rootAndStates()) {
      Stream.ofNullable(state.hooks().get(hook))
          .flatMap(call -> call.arguments().stream())
          .flatMap(argument -> Stream.ofNullable(argument.hookEvent()))
          .forEach(
              wanted -> states.computeIfAbsent(wanted, unused -> new ArrayList<>()).add(state));
    }
    return states;
  }

  /** An inherited hook is right to take an event that just one of its states gets. */
  private void check(Hook hook, HookEvent wanted, List<State> states, Problems problems) {
    if (states.stream()
        .anyMatch(
            state -> ways(state.index(), hook).anyMatch(way -> maySupply(way, wanted.kind())))) {
      return;
    }
    for (State state : states) {
      // A state that nothing enters is reported as unreachable.
      if (isEnteredWithoutTransition(state.index())
          || ways(state.index(), Hook.ENTER).findAny().isPresent()) {
        report(state, hook, wanted, problems);
        return;
      }
    }
  }

  private void report(State state, Hook hook, HookEvent wanted, Problems problems) {
    List<Transition> ways = ways(state.index(), hook).toList();
    String method = Objects.requireNonNull(state.hooks().get(hook)).name();
    problems.add(
        wanted.origin(),
        Message.NULL_EVENT,
        chart.nameOf(state.index()) + "." + method + "()",
        wanted.kind().name(),
        cause(state, hook, ways),
        ways.stream().anyMatch(way -> way.trigger() == Trigger.EVENT)
            ? "Take one of those events instead, or remove the parameter"
            : "Remove the parameter, and keep what the hook needs in the context");
  }

  private boolean maySupply(Transition transition, EventKind wanted) {
    return chart.eventClasses().covered(transition.events()).stream()
        .mapToObj(chart.eventClasses().known()::get)
        .anyMatch(known -> wanted.covers(known) || mayHaveSubtypeOf(known, wanted));
  }

  /** Whether a class that the machine does not know could be of both types. */
  private static boolean mayHaveSubtypeOf(EventKind known, EventKind wanted) {
    boolean open = known.form() == Form.OPEN_CLASS || known.form() == Form.OPEN_INTERFACE;
    boolean twoClasses = known.form() == Form.OPEN_CLASS && wanted.form() == Form.OPEN_CLASS;
    return open && (known.covers(wanted) || (wanted.form() != Form.EXACT && !twoClasses));
  }

  /** The transitions that may run a state's hook. */
  private Stream<Transition> ways(int state, Hook hook) {
    return chart.transitions().stream()
        .filter(transition -> !transition.isTargetless() && state != Tree.ROOT)
        .filter(way -> hook == Hook.ENTER ? entriesOf(way).get(state) : mayExit(way, state));
  }

  private boolean mayExit(Transition transition, int state) {
    return widestDomain(transition).exits(tree, state)
        && tree.canCoexist(transition.source(), state);
  }

  private Domain widestDomain(Transition transition) {
    return domains.computeIfAbsent(
        transition.index(),
        index ->
            Objects.requireNonNullElse(
                ExitSets.fixedDomain(tree, transition), Domain.below(tree, Tree.ROOT)));
  }

  private BitSet entriesOf(Transition transition) {
    return entries.computeIfAbsent(
        transition.index(),
        index -> {
          BitSet entered = new BitSet();
          if (transition.pop()) {
            entered.set(Tree.ROOT + 1, tree.size());
          } else {
            addEntries(widestDomain(transition), transition.targets(), entered);
          }
          return entered;
        });
  }

  private void addEntries(Domain domain, List<Integer> targets, BitSet entered) {
    EntrySets.entries(
            chart,
            domain,
            targets,
            history -> {
              entered.set(tree.parent(history) + 1, tree.last(tree.parent(history)) + 1);
              return chart.fallback(history);
            })
        .forEach(entered::set);
  }

  private boolean isEnteredWithoutTransition(int state) {
    return chart.signature().switchable() || isEnteredAtStart(state);
  }

  private boolean isEnteredAtStart(int state) {
    return state == Tree.ROOT
        || EntrySets.entries(
                chart, Domain.below(tree, Tree.ROOT), chart.root().initial(), chart::fallback)
            .contains(state);
  }

  private String cause(State state, Hook hook, List<Transition> ways) {
    List<String> causes = new ArrayList<>();
    if (hook == Hook.ENTER && isEnteredAtStart(state.index())) {
      causes.add("at the start");
    }
    for (Transition way : ways) {
      causes.add(
          way.trigger() == Trigger.EVENT
              ? "on " + way.cause()
              : "by the @" + way.trigger().annotation() + " of " + chart.nameOf(way.source()));
    }
    if (chart.signature().switchable() && state.index() != Tree.ROOT) {
      causes.add("by switchTo");
    }
    if (hook == Hook.EXIT) {
      causes.add("when the machine finishes");
    }
    return "%s is only %s %s"
        .formatted(
            chart.nameOf(state.index()),
            hook == Hook.ENTER ? "entered" : "exited",
            Text.list(causes.stream().distinct().toList(), "or"));
  }
}
