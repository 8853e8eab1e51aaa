package dev.detent.processor.verify;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.Choice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the states of a chart do about one event, or about one of the other triggers. */
final class Reactions {
  private final Tree tree;
  private final Map<Integer, List<Choice>> choices = new HashMap<>();
  private final BitSet defers = new BitSet();
  private final BitSet stops = new BitSet();
  private final BitSet reacting = new BitSet();
  private final BitSet concerned = new BitSet();

  Reactions(Tree tree) {
    this.tree = tree;
  }

  /** A state's choices must be added in the order in which it tries them. */
  void add(Choice choice) {
    int state = choice.transition().source();
    choices.computeIfAbsent(state, unused -> new ArrayList<>(2)).add(choice);
    react(state);
  }

  void addDefer(int state) {
    defers.set(state);
    addReject(state);
  }

  void addReject(int state) {
    stops.set(state);
    react(state);
  }

  private void react(int state) {
    reacting.set(state);
    concerned.set(state, tree.last(state) + 1);
  }

  List<Choice> choices(int state) {
    return choices.getOrDefault(state, List.of());
  }

  /** In chart order. */
  List<Transition> transitions() {
    return reacting.stream()
        .mapToObj(this::choices)
        .flatMap(List::stream)
        .flatMap(choice -> choice.transitions().stream())
        .toList();
  }

  BitSet deferring() {
    return defers;
  }

  /** Whether a state defers or rejects the event, so that its ancestors do not see it. */
  boolean stopsAt(int state) {
    return stops.get(state);
  }

  /** The states with a transition, a {@code @Defer} or a {@code @Reject} for it. */
  BitSet reacting() {
    return reacting;
  }

  /** Those states and their descendants. */
  BitSet concerned() {
    return concerned;
  }
}
