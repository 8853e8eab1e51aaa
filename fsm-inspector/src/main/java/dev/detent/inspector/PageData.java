package dev.detent.inspector;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that the page's scripts read. States are referred to by id and transitions by index. */
record PageData(
    String name,
    List<StateData> states,
    List<TransitionData> transitions,
    Drawing drawing,
    List<RunData> runs,
    boolean hasCoverage) {

  record StateData(
      int id,
      String name,
      String kind,
      String type,
      @Nullable Integer parent,
      List<Integer> initial,
      List<Integer> formerIds,
      List<Integer> transitions,
      List<String> notes,
      @Nullable Long count) {}

  record TransitionData(
      int source, List<Integer> targets, String label, List<String> traits, @Nullable Long count) {}

  record RunData(String name, long forgotten, List<MomentData> moments) {}

  record MomentData(
      String kind,
      String cause,
      String effect,
      List<Integer> transitions,
      List<Integer> active,
      @Nullable String why) {}

  static PageData of(
      Chart chart, Drawing drawing, List<Recorder.Run> runs, @Nullable Coverage coverage) {
    List<StateData> states = new ArrayList<>();
    addStates(chart.root(), coverage, states);
    return new PageData(
        chart.name(),
        states,
        chart.transitions().stream().map(each -> transition(each, coverage)).toList(),
        drawing,
        runs.stream().map(PageData::run).toList(),
        coverage != null);
  }

  private static void addStates(State state, @Nullable Coverage coverage, List<StateData> all) {
    boolean enterable = state.parent().isPresent() && !Charts.isHistory(state);
    all.add(
        new StateData(
            state.id(),
            state.name(),
            word(state.kind()),
            Objects.requireNonNullElse(state.type().getCanonicalName(), state.type().getName()),
            state.parent().map(State::id).orElse(null),
            ids(state.initial()),
            state.formerIds(),
            indexes(state.transitions()),
            Captions.notes(state),
            coverage != null && enterable ? coverage.count(state) : null));
    state.histories().forEach(history -> addStates(history, coverage, all));
    state.children().forEach(child -> addStates(child, coverage, all));
  }

  private static TransitionData transition(Transition transition, @Nullable Coverage coverage) {
    List<String> traits = new ArrayList<>();
    if (!transition.possibleTargets().isEmpty()) {
      traits.add("returned");
    }
    if (transition.pushes()) {
      traits.add("push");
    }
    if (transition.pops()) {
      traits.add("pop");
    }
    if (transition.reenters()) {
      traits.add("reenter");
    }
    if (transition.order() != 0) {
      traits.add("order " + transition.order());
    }
    return new TransitionData(
        transition.source().id(),
        ids(transition.targets()),
        transition.label(),
        traits,
        coverage == null ? null : coverage.count(transition));
  }

  private static RunData run(Recorder.Run run) {
    return new RunData(
        run.name(), run.forgotten(), run.moments().stream().map(PageData::moment).toList());
  }

  private static MomentData moment(Moment moment) {
    return new MomentData(
        word(moment.kind()),
        moment.cause(),
        moment.effect(),
        indexes(moment.transitions()),
        ids(moment.active()),
        moment.refusal() == null ? null : moment.refusal().toString());
  }

  private static List<Integer> ids(List<State> states) {
    return states.stream().map(State::id).toList();
  }

  private static List<Integer> indexes(List<Transition> transitions) {
    return transitions.stream().map(Transition::index).toList();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
