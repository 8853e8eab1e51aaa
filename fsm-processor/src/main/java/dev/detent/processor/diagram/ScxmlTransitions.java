package dev.detent.processor.diagram;

import static java.util.stream.Collectors.joining;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code <transition>} elements of a state, of which an interpreter takes the first match. */
final class ScxmlTransitions {
  private final ResolvedChart chart;
  private final Tree tree;
  private final ScxmlNames names;
  private final ScxmlRegions regions;
  private final ScxmlCompletions completions;
  private final ScxmlTimers timers;

  ScxmlTransitions(
      ResolvedChart chart,
      ScxmlNames names,
      ScxmlRegions regions,
      ScxmlCompletions completions,
      ScxmlTimers timers) {
    this.chart = chart;
    this.tree = chart.tree();
    this.names = names;
    this.regions = regions;
    this.completions = completions;
    this.timers = timers;
  }

  /**
   * A transition's turn to be tried. It has several if its events differ in priority.
   *
   * @param events positions among the known event classes; a trigger that is no event has only 0
   */
  private record Turn(Transition transition, BitSet events) {}

  void write(Xml element, State state) {
    for (Turn turn : turns(state)) {
      Transition transition = turn.transition();
      String condition = condition(transition);
      Xml written = open(element, transition, turn.events(), condition);
      // A copied transition stays here too, without effect, to end the search outwards.
      if (regions.copiedTo(transition).isEmpty()) {
        route(written, transition);
        act(written, transition);
      }
      if (transition.trigger() == Trigger.AFTER) {
        List<Transition> branches = chart.branches(transition);
        // What catches a timer that was not enabled must come after all its branches.
        boolean isLast = branches.get(branches.size() - 1).index() == transition.index();
        timers.repeat(element, written, transition, isLast && !condition.isEmpty());
      }
    }
    if (!state.deferred().isEmpty()) {
      element.comment(ScxmlDifference.DEFER.comment());
      endSearch(element, state.deferred());
    }
    if (!state.rejected().isEmpty()) {
      endSearch(element, state.rejected());
    }
  }

  private void endSearch(Xml element, List<EventKind> events) {
    element.child("transition").set("event", names.events(events));
  }

  /** Writes into the wrapper of a region the transitions that its parallel state has into it. */
  void writeCopies(Xml wrapper, int region) {
    List<Turn> turns = turns(chart.node(tree.parent(region)));
    for (int i = 0; i < turns.size(); i++) {
      Transition transition = turns.get(i).transition();
      List<Integer> copiedTo = regions.copiedTo(transition);
      if (copiedTo.contains(region)) {
        String targets =
            names.states(
                transition.targets().stream().filter(it -> tree.contains(region, it)).toList());
        conditionsOfCopy(turns.get(i), turns.subList(0, i))
            .forEach(
                (condition, events) -> {
                  Xml copy = open(wrapper, transition, events, condition);
                  copy.set("target", targets.isEmpty() ? names.state(region) : targets);
                  copy.set("type", "internal");
                  if (region == copiedTo.get(0)) {
                    act(copy, transition);
                  }
                });
      }
    }
  }

  /** A copy is found before all its state's transitions, so it must rule out the earlier ones. */
  private Map<String, BitSet> conditionsOfCopy(Turn turn, List<Turn> earlier) {
    Trigger trigger = turn.transition().trigger();
    Map<String, BitSet> eventsByCondition = new LinkedHashMap<>();
    for (int event : turn.events().stream().toArray()) {
      Stream<String> ruledOut =
          earlier.stream()
              .filter(it -> trigger != Trigger.AFTER && it.transition().trigger() == trigger)
              .filter(it -> it.events().get(event))
              .map(it -> condition(it.transition()))
              .map(condition -> condition.isEmpty() ? "false" : "!(" + condition + ")");
      String condition =
          Stream.concat(ruledOut, Stream.of(condition(turn.transition())))
              .filter(term -> !term.isEmpty())
              .collect(joining(" && "));
      eventsByCondition.computeIfAbsent(condition, unused -> new BitSet()).set(event);
    }
    return eventsByCondition;
  }

  private List<Turn> turns(State state) {
    List<Turn> turns = new ArrayList<>();
    for (Trigger trigger : Trigger.values()) {
      List<Choice> choices =
          trigger == Trigger.AFTER
              ? state.transitions(trigger).stream().map(chart::choiceOf).toList()
              : chart.choices(state.index(), trigger);
      for (Choice choice : choices) {
        for (Transition transition : choice.transitions()) {
          BitSet events = new BitSet();
          if (choice.event() == null || trigger == Trigger.ERROR) {
            events.set(0);
          } else {
            events.or(chart.eventClasses().covered(List.of(choice.event())));
          }
          chart.branches(transition).forEach(branch -> add(turns, branch, (BitSet) events.clone()));
        }
      }
    }
    return turns;
  }

  /** Joins the transition's previous turn, unless another in between takes one of the events. */
  private static void add(List<Turn> turns, Transition transition, BitSet events) {
    for (int i = turns.size() - 1; i >= 0; i--) {
      Turn earlier = turns.get(i);
      if (earlier.transition().index() == transition.index()) {
        earlier.events().or(events);
        return;
      }
      if (earlier.events().intersects(events)) {
        break;
      }
    }
    turns.add(new Turn(transition, events));
  }

  private Xml open(Xml parent, Transition transition, BitSet events, String condition) {
    differences(transition).forEach(difference -> parent.comment(difference.comment()));
    String event =
        switch (transition.trigger()) {
          case EVENT -> names.events(events);
          case WHEN -> "";
          case POLLED -> "machine-update";
          case AFTER -> ScxmlTimers.event(transition);
          case DONE -> completions.event(transition.source());
          case ERROR -> "error.execution";
        };
    return parent
        .child("transition")
        .set("event", event)
        .set("cond", condition)
        .set(
            "detent:exceptions",
            transition.failures().stream()
                .map(it -> it.type().canonicalName())
                .collect(joining(" ")));
  }

  private String condition(Transition transition) {
    List<String> terms = new ArrayList<>();
    transition.in().forEach(state -> terms.add(names.isIn(state)));
    if (chart.mayRest(transition) && !leadsToHistory(transition)) {
      terms.add(transition.targets().stream().map(names::isIn).collect(joining(" && ", "!(", ")")));
    }
    Transition.Guard guard = transition.guard();
    if (guard != null) {
      terms.add((guard.negated() ? "!" : "") + names.call(guard.call()));
    }
    if (transition.possibleTargets().size() > 1) {
      terms.add(
          names.call(transition.targetMethod())
              + " == '"
              + names.state(transition.targets().get(0))
              + "'");
    }
    return String.join(" && ", terms);
  }

  private void route(Xml element, Transition transition) {
    List<Integer> targets = new ArrayList<>(transition.targets());
    // Naming another region, which is entered anyway, makes the transition leave the wrapper.
    regions
        .wrapperInTheWay(transition)
        .ifPresent(region -> otherRegions(region).limit(1).forEach(targets::add));
    // SCION works out what exits from the first target alone, so that is the farthest.
    targets.sort(Comparator.comparingInt(target -> commonAncestor(transition.source(), target)));
    element
        .set("target", names.states(targets))
        .set("type", regions.staysInSource(transition) ? "internal" : "");
  }

  private int commonAncestor(int source, int target) {
    return tree.outwards(source).stream()
        .filter(it -> tree.contains(it, target))
        .findFirst()
        .orElseThrow();
  }

  private Stream<Integer> otherRegions(int region) {
    return tree.children(tree.parent(region)).stream().filter(other -> other != region);
  }

  private void act(Xml element, Transition transition) {
    element.set("detent:stack", transition.pop() ? "pop" : transition.push() ? "push" : "");
    // A method that chooses among several targets stands in the condition.
    int scripts = transition.actions().size() - (transition.possibleTargets().size() > 1 ? 1 : 0);
    transition
        .actions()
        .subList(0, scripts)
        .forEach(action -> element.child("script").setText(names.call(action)));
  }

  private List<ScxmlDifference> differences(Transition transition) {
    List<ScxmlDifference> found = new ArrayList<>();
    if (transition.returnsTarget()) {
      found.add(ScxmlDifference.RETURNED);
    }
    if (transition.trigger() == Trigger.ERROR) {
      found.add(ScxmlDifference.ON_ERROR);
    }
    if (transition.pop()) {
      found.add(ScxmlDifference.POP);
    }
    if (transition.targets().stream().anyMatch(it -> decidesWhatExits(it, transition))) {
      found.add(ScxmlDifference.HISTORY_FROM_INSIDE);
    }
    if (chart.mayRest(transition) && leadsToHistory(transition)) {
      found.add(ScxmlDifference.RESTS_ON_HISTORY);
    }
    if (regions.hasRival(transition)) {
      found.add(ScxmlDifference.REGION_RIVAL);
    }
    if (regions.wrapperInTheWay(transition).stream()
        .anyMatch(region -> otherRegions(region).findAny().isEmpty())) {
      found.add(ScxmlDifference.ONLY_REGION);
    }
    return found;
  }

  private boolean leadsToHistory(Transition transition) {
    return transition.targets().stream().anyMatch(tree::isHistory);
  }

  /** Whether a target is a history that can stand for states nearer to the source than itself. */
  private boolean decidesWhatExits(int target, Transition transition) {
    int parent = tree.parent(target);
    if (!tree.isHistory(target) || !tree.contains(parent, transition.source())) {
      return false;
    }
    if (transition.source() == parent) {
      return !regions.copiedTo(transition).isEmpty();
    }
    return tree.kind(target) == Kind.DEEP_HISTORY
        || chart.fallback(target).stream()
            .anyMatch(it -> tree.parent(it) != parent || tree.isHistory(it));
  }
}
