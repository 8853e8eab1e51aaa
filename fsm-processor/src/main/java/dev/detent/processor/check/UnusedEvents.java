package dev.detent.processor.check;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Tag;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.List;

/** Each member of a closed set of events has a handler somewhere. */
final class UnusedEvents {
  private UnusedEvents() {}

  /** Leaves out the events at the given positions, which already have a message. */
  static void check(ResolvedChart chart, BitSet reported, Problems problems) {
    EventClasses events = chart.eventClasses();
    List<EventKind> handled =
        chart.transitions().stream()
            .flatMap(transition -> transition.events().stream())
            .distinct()
            .toList();
    for (EventKind atom : events.known()) {
      Origin member = chart.events().memberOrigin(atom);
      if (member != null
          && !reported.get(events.position(atom))
          && handled.stream().noneMatch(kind -> events.overlap(kind, atom))
          && !member.suppresses(Tag.UNUSED_EVENT.key())) {
        problems.addOnce(
            List.of(chart.type(), atom),
            chart.root().origin().at("events"),
            Message.UNUSED_EVENT,
            chart.nameOf(Tree.ROOT),
            atom.name());
      }
    }
  }
}
