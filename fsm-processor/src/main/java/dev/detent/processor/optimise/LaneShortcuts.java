package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rivals;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sends an event that concerns one lane straight to it, so that no other region is asked. */
final class LaneShortcuts {
  /** Testing for more than this would cost more than it saves, or outgrow the method. */
  private static final int MOST_CONSTANTS = 128;

  private static final int MOST_TYPES = 16;

  private LaneShortcuts() {}

  static void run(Program program) {
    for (Procedure dispatch : program.procedures(Role.DISPATCH)) {
      List<Op> body = new ArrayList<>();
      for (Op op : dispatch.body()) {
        if (op instanceof AskLanes ask && ask.answers().size() > 1) {
          Map<Integer, List<EventKind>> byLane = eventsByLane(program);
          for (Value answer : ask.answers()) {
            List<EventKind> events = byLane.get(((Invoke) answer).procedure().subject());
            if (events != null) {
              body.add(new OnEvent(events, false, List.of(new Return(answer))));
            }
          }
        }
        body.add(op);
      }
      program.put(dispatch.withBody(body));
    }
  }

  /** The events of each lane that has some to itself. */
  private static Map<Integer, List<EventKind>> eventsByLane(Program program) {
    ResolvedChart chart = program.chart();
    List<EventKind> known = chart.eventClasses().known();
    if (known.size() > (chart.events().isEnum() ? MOST_CONSTANTS : MOST_TYPES)) {
      return Map.of();
    }
    long[] lanes = lanesByEvent(chart);
    BitSet shared = program.rivals().sharedEvents(chart.transitions());
    Map<Integer, List<EventKind>> byLane = new HashMap<>();
    for (int event = 0; event < lanes.length; event++) {
      EventKind kind = known.get(event);
      if (!shared.get(event)
          && Long.bitCount(lanes[event]) == 1
          && !chart.events().isHidden(kind)
          && chart.eventClasses().isSingle(kind)) {
        byLane
            .computeIfAbsent(Long.numberOfTrailingZeros(lanes[event]), unused -> new ArrayList<>())
            .add(kind);
      }
    }
    return byLane;
  }

  /** For each known class of events, the lanes that have to be asked. */
  private static long[] lanesByEvent(ResolvedChart chart) {
    Tree tree = chart.tree();
    EventClasses classes = chart.eventClasses();
    long[] lanes = new long[classes.known().size()];
    // The events that states below each state name, and those of them named inside some region.
    BitSet[] below = Rivals.emptySets(tree);
    BitSet[] inRegions = Rivals.emptySets(tree);
    for (int index = tree.size() - 1; index >= Tree.ROOT; index--) {
      State state = chart.node(index);
      BitSet named = classes.covered(state.deferred());
      named.or(classes.covered(state.rejected()));
      state.transitions().forEach(transition -> named.or(classes.covered(transition.events())));
      for (int event : named.stream().toArray()) {
        // If one region keeps the event, the leaf of any other may still bring it here.
        lanes[event] |= inRegions[index].get(event) ? tree.lanes(index) : 1L << tree.lane(index);
      }
      if (index != Tree.ROOT) {
        int parent = tree.parent(index);
        named.or(below[index]);
        below[parent].or(named);
        inRegions[parent].or(tree.forks(parent) ? named : inRegions[index]);
      }
    }
    return lanes;
  }
}
