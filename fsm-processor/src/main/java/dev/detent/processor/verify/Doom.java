package dev.detent.processor.verify;

import dev.detent.processor.model.Tree;
import java.util.BitSet;

/** The three senses in which a situation is stuck, as sets of the nodes of a complete graph. */
final class Doom {
  private Doom() {}

  static BitSet cannotFinish(Graph graph) {
    return cannotReach(graph, graph.where(Situation::isFinished));
  }

  /** Where a state has not completed, and can neither complete nor be left. */
  static BitSet trappedIn(Graph graph, Tree tree, int state) {
    BitSet free =
        graph.where(
            it ->
                it.isFinished()
                    || !it.active().get(state)
                    || graph.slice().mayBeComplete(state, it.active()));
    for (int node : Bits.members(graph.allBut(free))) {
      free.set(node, graph.arcs(node).stream().anyMatch(arc -> arc.edge().exits(tree, state)));
    }
    return cannotReach(graph, free);
  }

  /**
   * Where no visible state can ever be entered again, and none that is active has work of its own.
   */
  static BitSet frozen(Graph graph, Model model) {
    BitSet lively = graph.where(it -> it.isFinished() || it.active().intersects(model.working()));
    for (int node = lively.nextClearBit(0);
        node < graph.size();
        node = lively.nextClearBit(node + 1)) {
      lively.set(node, graph.arcs(node).stream().anyMatch(arc -> arc.edge().entersAState()));
    }
    return cannotReach(graph, lively);
  }

  private static BitSet cannotReach(Graph graph, BitSet goals) {
    return graph.allBut(graph.reaching(goals, edge -> true));
  }
}
