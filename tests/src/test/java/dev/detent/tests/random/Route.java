package dev.detent.tests.random;

import dev.detent.tests.random.Memory.Frame;
import java.util.Collections;
import java.util.List;

/**
 * Where a transition leads from the current configuration.
 *
 * @param edge null for a {@code switchTo}
 * @param container the nearest state that is not exited
 * @param popped the frame that a pop returns to, or null
 */
record Route(Edge edge, List<Node> targets, Node container, List<Node> exits, Frame popped) {
  /** Null if the transition has nowhere to go: a pop with no frame, or a resting {@code @When}. */
  static Route of(Edge edge, Memory memory) {
    if (!edge.returned.isEmpty()) {
      // Until its method has run, it counts as exiting all that any of its branches would.
      List<Node> most =
          edge.branches().stream().flatMap(it -> of(it, memory).exits().stream()).toList();
      return new Route(edge, edge.returned, null, most, null);
    }
    Node source = edge.source;
    Frame frame = edge.pop ? memory.frameFor(source) : null;
    if (edge.pop && frame == null) {
      return null;
    }
    List<Node> targets = edge.pop ? frame.leaves() : edge.targets;
    List<Node> states = memory.resolve(targets);
    if (states.isEmpty()) {
      return new Route(edge, targets, source, List.of(), null);
    }
    if (!edge.reenter && allBelow(states, source)) {
      if (edge.isWhen() && edge.declared.returned.isEmpty() && memory.active.containsAll(states)) {
        return null;
      }
      List<Node> exits =
          source.children.stream()
              .filter(c -> !source.isParallel() || states.stream().anyMatch(s -> s.isWithin(c)))
              .flatMap(child -> child.subtree().stream())
              .filter(memory.active::contains)
              .toList();
      return new Route(edge, targets, source, exits, frame);
    }
    Node container =
        source.outwards().stream()
            .filter(s -> s.isRoot() || (s != source && !s.isParallel() && allBelow(states, s)))
            .findFirst()
            .orElseThrow();
    return new Route(edge, targets, container, memory.activeBelow(container), frame);
  }

  static Route switchTo(Node target, Memory memory) {
    Node container =
        target.outwards().stream().filter(memory.active::contains).findFirst().orElseThrow();
    return new Route(null, List.of(target), container, memory.activeBelow(container), null);
  }

  boolean conflictsWith(Route other) {
    return !Collections.disjoint(exits, other.exits);
  }

  private static boolean allBelow(List<Node> states, Node ancestor) {
    return states.stream().allMatch(state -> state.isBelow(ancestor));
  }
}
