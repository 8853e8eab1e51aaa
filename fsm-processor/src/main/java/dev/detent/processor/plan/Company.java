package dev.detent.processor.plan;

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
 * Finds the transitions that can be chosen in the same step as another. All the others are taken
 * the moment they are found enabled. A cause is an atom, any unknown event, or one of the two kinds
 * of {@code @When}.
 */
final class Company {
  private final EventClasses events;

  /**
   * For each state, the causes for which a different leaf may choose a different state's
   * transition.
   */
  private final BitSet[] rivals;

  Company(ResolvedChart machine) {
    events = machine.eventClasses();
    Tree tree = machine.tree();
    BitSet[] outwards = sets(tree);
    BitSet[] inwards = sets(tree);
    BitSet[] inRegions = sets(tree);
    rivals = sets(tree);
    for (Transition transition : machine.transitions()) {
      outwards[transition.source()].or(causes(transition.trigger(), transition.events()));
      inwards[transition.source()].or(causes(transition.trigger(), transition.events()));
    }
    for (int state = tree.size() - 1; state > Tree.ROOT; state--) {
      int parent = tree.parent(state);
      inwards[parent].or(inwards[state]);
      inRegions[parent].or(forks(tree, parent) ? inwards[state] : inRegions[state]);
    }
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      int parent = tree.parent(state);
      outwards[state].or(outwards[parent]);
      rivals[state].or(rivals[parent]);
      if (forks(tree, parent)) {
        rivals[state].or(outwards[parent]);
        for (int region : tree.children(parent)) {
          if (region != state) {
            rivals[state].or(inwards[region]);
          }
        }
      }
    }
    for (int state = Tree.ROOT; state < tree.size(); state++) {
      rivals[state].or(inRegions[state]);
    }
  }

  /** Whether a state has several regions. */
  static boolean forks(Tree tree, int state) {
    return tree.isParallel(state) && tree.children(state).size() > 1;
  }

  boolean isPossible(Transition transition) {
    return rivals[transition.source()].intersects(
        causes(transition.trigger(), transition.events()));
  }

  /** For the one event of a choice, which may have fewer rivals than its transition as a whole. */
  boolean isPossible(Choice choice) {
    Transition transition = choice.transition();
    return rivals[transition.source()].intersects(
        causes(transition.trigger(), choice.event() == null ? List.of() : List.of(choice.event())));
  }

  /**
   * The atoms for which some choice waits. A handler for a supertype does so for all its subtypes.
   */
  BitSet sharedAtoms(List<Transition> transitions) {
    BitSet atoms = new BitSet();
    for (Transition transition : transitions) {
      for (EventKind kind : transition.events()) {
        if (rivals[transition.source()].intersects(causes(Trigger.EVENT, List.of(kind)))) {
          atoms.or(events.covered(List.of(kind)));
        }
      }
    }
    return atoms;
  }

  BitSet causes(Trigger trigger, List<EventKind> kinds) {
    int atoms = events.known().size();
    BitSet causes = events.possible(kinds);
    causes.set(atoms + 1, trigger == Trigger.WHEN);
    causes.set(atoms + 2, trigger == Trigger.POLLED);
    return causes;
  }

  static BitSet[] sets(Tree tree) {
    return Stream.generate(BitSet::new).limit(tree.size()).toArray(BitSet[]::new);
  }
}
