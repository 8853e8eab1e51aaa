package dev.detent.processor.check;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Tag;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.EventLosses;
import dev.detent.processor.verify.Verifier;
import dev.detent.processor.verify.WayText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** An event that is deferred or raised can be taken from there. */
final class LostEvents {
  private final ResolvedChart chart;
  private final EventClasses classes;
  private final EventLosses losses;
  private final WayText text;
  private final Problems problems;
  private final BitSet handled;

  private LostEvents(ResolvedChart chart, Verifier verifier, Problems problems) {
    this.chart = chart;
    this.classes = chart.eventClasses();
    this.problems = problems;
    losses = new EventLosses(verifier);
    text = new WayText(chart);
    handled =
        classes.covered(
            chart.transitions().stream().flatMap(it -> it.events().stream()).distinct().toList());
  }

  /** Returns the methods whose raised event has a message. */
  static List<Call> check(ResolvedChart chart, Verifier verifier, Problems problems) {
    LostEvents check = new LostEvents(chart, verifier, problems);
    chart.states().stream().filter(state -> !state.deferred().isEmpty()).forEach(check::deferred);
    return check.raised();
  }

  private void deferred(State state) {
    List<EventLosses.KeptInVain> lost = new ArrayList<>();
    classes.covered(state.deferred()).stream()
        .filter(
            known ->
                isNews(classes.known().get(known)) && isMeant(classes.known().get(known), state))
        .forEach(known -> losses.keptInVain(state.index(), known).ifPresent(lost::add));
    if (lost.isEmpty()) {
      return;
    }
    String name = chart.nameOf(state.index());
    String events = Text.list(lost.stream().map(it -> it.event().name()).toList(), "and");
    String them = lost.size() > 1 ? "them" : "it";
    List<Integer> droppedIn =
        lost.stream().flatMap(it -> it.droppedIn().stream()).distinct().sorted().toList();
    String ending = text.ending(lost.get(0).way());
    if (droppedIn.isEmpty()) {
      problems.add(state.origin(), Message.DEFERRED_FOR_EVER, name, events, them, ending);
    } else {
      problems.add(
          state.origin(),
          Message.DEFERRED_THEN_DROPPED,
          name,
          events,
          them,
          text.states(droppedIn, "or"),
          ending);
    }
  }

  /** A member of a closed set that nothing handles is an unused event. */
  private boolean isNews(EventKind kind) {
    return chart.events().memberOrigin(kind) == null
        || handled.intersects(classes.covered(List.of(kind)));
  }

  /** An open type may be deferred for the sake of the subtypes that have handlers. */
  private boolean isMeant(EventKind known, State state) {
    return handled.get(classes.known().indexOf(known))
        || state.deferred().stream()
            .anyMatch(
                kind -> kind.covers(known) && !handled.intersects(classes.covered(List.of(kind))));
  }

  private List<Call> raised() {
    List<Call> faulty = new ArrayList<>();
    for (EventLosses.RaisedInVain lost : losses.raisedInVain()) {
      Origin origin = Objects.requireNonNull(lost.method().raises()).origin();
      if (!origin.suppresses(Tag.LOST_EVENT.key())) {
        faulty.add(lost.method());
      }
      if (isNews(lost.event())) {
        String method = lost.method().name();
        String event = lost.event().name();
        String ending = text.ending(lost.way());
        List<Object> cause = List.of(origin, lost.event());
        if (lost.arrivesIn().isEmpty()) {
          problems.addOnce(cause, origin, Message.RAISED_TOO_LATE, method, event, ending);
        } else {
          problems.addOnce(
              cause,
              origin,
              Message.RAISED_IN_VAIN,
              method,
              event,
              text.states(lost.arrivesIn(), "or"),
              ending);
        }
      }
    }
    return faulty;
  }
}
