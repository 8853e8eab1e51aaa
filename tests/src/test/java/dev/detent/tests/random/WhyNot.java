package dev.detent.tests.random;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.Refusal.Condition;
import dev.detent.tests.random.Events.Selector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A refusal in a form that a machine's and the interpreter's can be compared in. */
record WhyNot(Outcome outcome, List<String> reasons, List<List<?>> transitions) {
  static final WhyNot UNOFFERED = new WhyNot(Outcome.UNHANDLED, List.of(), List.of());

  /** What the interpreter's search has met. */
  sealed interface Obstacle {}

  record NotEnabled(Edge edge, Condition failed, List<Node> inactive) implements Obstacle {}

  record Rejection(Node state) implements Obstacle {}

  static WhyNot of(Refusal refusal) {
    return new WhyNot(
        refusal.outcome(),
        refusal.reasons(),
        refusal.transitions().stream().<List<?>>map(WhyNot::facts).toList());
  }

  static WhyNot of(Selection search, Object event, RandomChart chart, World world) {
    List<String> reasons = new ArrayList<>();
    List<List<?>> transitions = new ArrayList<>();
    for (Obstacle obstacle : search.obstacles()) {
      if (obstacle instanceof Rejection rejection) {
        reasons.addAll(reasonsOf(rejection.state(), event, chart));
      } else if (obstacle instanceof NotEnabled it) {
        Call guard = it.edge().guard;
        Optional<String> reason =
            it.failed() == Condition.GUARD && !it.edge().negated && chart.returnsVerdict(guard)
                ? Optional.of(world.reason(guard.name(), guard.argument(event)))
                : Optional.empty();
        reason.ifPresent(reasons::add);
        transitions.add(facts(it, reason));
      }
    }
    return new WhyNot(search.outcome(), reasons, transitions);
  }

  private static List<String> reasonsOf(Node state, Object event, RandomChart chart) {
    List<Selector> given =
        state.rejected.stream()
            .filter(type -> type.matches(event) && chart.reason(state, type).isPresent())
            .distinct()
            .toList();
    return given.stream()
        .filter(type -> given.stream().noneMatch(other -> isNarrower(other, type)))
        .sorted(Comparator.comparing(Selector::typeName))
        .map(type -> chart.reason(state, type).orElseThrow())
        .toList();
  }

  private static boolean isNarrower(Selector inner, Selector outer) {
    return inner.members().length() < outer.members().length()
        && inner.members().chars().allMatch(letter -> outer.members().indexOf(letter) >= 0);
  }

  private static List<?> facts(Refusal.NotEnabled it) {
    Chart.Transition transition = it.transition();
    return List.of(
        transition.source().id(),
        transition.order(),
        transition.guard().orElse(""),
        transition.actions(),
        it.failed(),
        it.inactive().stream().map(Chart.State::id).sorted().toList(),
        it.reason());
  }

  private static List<?> facts(NotEnabled it, Optional<String> reason) {
    Edge edge = it.edge();
    return List.of(
        edge.source.id,
        edge.order,
        edge.guardText(),
        edge.actions.stream().map(Call::name).toList(),
        it.failed(),
        it.inactive().stream().map(Node::id).sorted().toList(),
        reason);
  }
}
