package dev.detent.processor.check;

import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Tag;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Coverage;
import dev.detent.processor.verify.Obstacles;
import dev.detent.processor.verify.Verifier;
import dev.detent.processor.verify.WayText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Each transition of a state that is reached can be taken. */
final class NeverTaken {
  private final ResolvedChart chart;
  private final Reach reach;
  private final Obstacles obstacles;
  private final WayText text;
  private final Problems problems;
  private final BitSet cutOff = new BitSet();
  private final BitSet blocked = new BitSet();

  /**
   * What the messages explain besides.
   *
   * @param cutOff the states that only those transitions lead to
   * @param blocked the states that those transitions were meant to leave
   */
  record Consequences(BitSet cutOff, BitSet blocked) {}

  private NeverTaken(ResolvedChart chart, Reach reach, Obstacles obstacles, Problems problems) {
    this.chart = chart;
    this.reach = reach;
    this.obstacles = obstacles;
    this.problems = problems;
    text = new WayText(chart);
  }

  static Consequences check(
      ResolvedChart chart, Verifier verifier, Coverage coverage, Reach reach, Problems problems) {
    NeverTaken check = new NeverTaken(chart, reach, new Obstacles(verifier, coverage), problems);
    check.reportCauses(
        chart.transitions().stream()
            .filter(it -> coverage.isNeverTaken(it) && reach.isReached(it.source()))
            .filter(it -> it.trigger() != Trigger.DONE || !reach.isNeverDone(it.source()))
            .toList());
    return new Consequences(check.cutOff, check.blocked);
  }

  /** A transition that waits for a state which is never reached is a consequence, not a cause. */
  private void reportCauses(List<Transition> untaken) {
    BitSet beyondAny =
        reach.unreachedBeyond(untaken.stream().flatMap(it -> it.targets().stream()).toList());
    List<Transition> waiting = new ArrayList<>();
    for (Transition transition : untaken) {
      if (transition.in().stream().allMatch(reach::isReached)) {
        report(transition);
      } else {
        waiting.add(transition);
      }
    }
    IntPredicate hasMessage =
        state -> !reach.isReached(state) && (cutOff.get(state) || !beyondAny.get(state));
    while (!waiting.isEmpty()) {
      Optional<Transition> consequence =
          waiting.stream().filter(it -> it.in().stream().anyMatch(hasMessage::test)).findFirst();
      // With no such transition, those that are left wait for one another.
      Transition next = consequence.orElse(waiting.get(0));
      waiting.removeIf(it -> it.index() == next.index());
      if (consequence.isPresent()) {
        addConsequences(next);
      } else {
        report(next);
      }
    }
  }

  private void report(Transition transition) {
    obstacles
        .explain(transition)
        .ifPresent(
            explanation -> {
              addConsequences(transition);
              add(transition, explanation.obstacle(), text.ending(explanation.way()));
            });
  }

  private void addConsequences(Transition transition) {
    cutOff.or(reach.unreachedBeyond(transition.targets()));
    if (!transition.isTargetless() && !transition.origin().suppresses(Tag.NEVER_TAKEN.key())) {
      blocked.set(transition.source(), chart.tree().last(transition.source()) + 1);
    }
  }

  private void add(Transition transition, Obstacles.Obstacle obstacle, String ending) {
    String subject = text.withSource(transition);
    String source = chart.nameOf(transition.source());
    Origin origin = transition.origin();
    if (obstacle instanceof Obstacles.Beaten beaten) {
      boolean fromInside = chart.tree().isBelow(beaten.rival().source(), transition.source());
      Message message = fromInside ? Message.BEATEN_FROM_INSIDE : Message.BEATEN;
      problems.add(origin, message, subject, text.withSource(beaten.rival()), ending);
    } else if (obstacle instanceof Obstacles.Outrun outrun) {
      problems.add(
          origin, Message.OUTRUN, subject, text.withSource(outrun.rival()), source, ending);
    } else if (obstacle instanceof Obstacles.LeftAtOnce left) {
      problems.add(
          origin, Message.LEFT_AT_ONCE, subject, text.withSource(left.rival()), source, ending);
    } else if (obstacle instanceof Obstacles.Withheld withheld) {
      problems.add(origin, Message.WITHHELD, subject, chart.nameOf(withheld.state()), ending);
    } else if (obstacle instanceof Obstacles.Plain plain) {
      String in =
          text.states(transition.in(), "and")
              + (transition.in().size() > 1 ? " are never all" : " is never");
      switch (plain) {
        case IN_NEVER_HOLDS ->
            problems.add(
                origin.at("in"),
                Message.IN_NEVER_HOLDS,
                subject,
                in,
                "together with " + source,
                ending);
        case IN_HOLDS_AT_OTHER_TIMES ->
            problems.add(
                origin.at("in"),
                Message.IN_NEVER_HOLDS,
                subject,
                in,
                "when its turn comes",
                ending);
        case EMPTY_STACK -> problems.add(origin, Message.NOTHING_TO_POP, subject, source, ending);
        case NEVER_RAISED -> problems.add(origin, Message.NEVER_RAISED, subject, source, ending);
        case NOTHING_THROWS -> problems.add(origin, Message.NOTHING_THROWS, subject, ending);
        case TARGETS_ALWAYS_ACTIVE -> problems.add(origin, Message.ALWAYS_RESTS, subject, ending);
        case FINISHES_FIRST -> problems.add(origin, Message.NO_TURN, subject, source, ending);
      }
    }
  }
}
