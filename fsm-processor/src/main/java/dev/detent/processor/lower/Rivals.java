package dev.detent.processor.lower;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.EventClasses;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the transitions that can be chosen in the same step as one of another region. All the
 * others are taken the moment that they are found enabled.
 *
 * <p>It works on sets of <em>causes</em>: the classes of events, and the two kinds of {@code When}.
 */
public final class Rivals {
  private final EventClasses classes;

  /** For each state, the causes for which another leaf may choose another state's transition. */
  private final BitSet[] contested;

  Rivals(ResolvedChart chart) {
    classes = chart.eventClasses();
    Tree tree = chart.tree();
    BitSet[] atOrAbove = emptySets(tree);
    BitSet[] atOrBelow = emptySets(tree);
    BitSet[] inRegionsBelow = emptySets(tree);
    contested = emptySets(tree);
    for (Transition transition : chart.transitions()) {
      BitSet causes = causes(transition.trigger(), transition.events());
      atOrAbove[transition.source()].or(causes);
      atOrBelow[transition.source()].or(causes);
    }
    for (int state = tree.size() - 1; state > Tree.ROOT; state--) {
      int parent = tree.parent(state);
      atOrBelow[parent].or(atOrBelow[state]);
      inRegionsBelow[parent].or(tree.forks(parent) ? atOrBelow[state] : inRegionsBelow[state]);
    }
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      int parent = tree.parent(state);
      atOrAbove[state].or(atOrAbove[parent]);
      contested[state].or(contested[parent]);
      if (tree.forks(parent)) {
        contested[state].or(atOrAbove[parent]);
        for (int region : tree.children(parent)) {
          if (region != state) {
            contested[state].or(atOrBelow[region]);
          }
        }
      }
    }
    for (int state = Tree.ROOT; state < tree.size(); state++) {
      contested[state].or(inRegionsBelow[state]);
    }
  }

  /** Whether a transition may share its step, for any of its events. */
  public boolean mayShare(Transition transition) {
    return isContested(transition, transition.events());
  }

  /** The same for the one event of a choice. */
  boolean mayShare(Choice choice) {
    EventKind event = choice.event();
    return isContested(choice.transition(), event == null ? List.of() : List.of(event));
  }

  /**
   * The known classes of events for which some transition waits for the other regions. One that
   * waits for a supertype does so for all its subtypes.
   */
  public BitSet sharedEvents(List<Transition> transitions) {
    BitSet shared = new BitSet();
    for (Transition transition : transitions) {
      for (EventKind kind : transition.events()) {
        if (isContested(transition, List.of(kind))) {
          shared.or(classes.covered(List.of(kind)));
        }
      }
    }
    return shared;
  }

  private boolean isContested(Transition transition, List<EventKind> kinds) {
    BitSet causes = contested[transition.source()];
    return !causes.isEmpty() && causes.intersects(causes(transition.trigger(), kinds));
  }

  /** The causes that set off a trigger, with these events if it is {@code @OnEvent}. */
  public BitSet causes(Trigger trigger, List<EventKind> kinds) {
    BitSet causes = classes.possible(kinds);
    int afterEvents = classes.known().size() + 1;
    causes.set(afterEvents, trigger == Trigger.WHEN);
    causes.set(afterEvents + 1, trigger == Trigger.POLLED);
    return causes;
  }

  /** An empty set for each state. */
  public static BitSet[] emptySets(Tree tree) {
    return Stream.generate(BitSet::new).limit(tree.size()).toArray(BitSet[]::new);
  }
}
