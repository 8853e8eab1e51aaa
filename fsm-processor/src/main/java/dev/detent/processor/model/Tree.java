package dev.detent.processor.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The shape of a chart. The root is 0, the states follow in chart order, and then the histories.
 *
 * <p>A configuration is a row of lanes, each holding at most one active leaf. A state spans as many
 * lanes as it can have active leaves: regions lie side by side, and other siblings share their
 * lanes.
 */
public final class Tree {
  public static final int ROOT = 0;

  private final List<Kind> kinds;
  private final List<Integer> parents;
  private final List<List<Integer>> children = new ArrayList<>();
  private final List<List<Integer>> histories = new ArrayList<>();
  private final Set<Integer> includers;
  private final int size;
  private final int[] last;
  private final int[] lane;
  private final int[] width;

  /** A chart without subcharts. */
  public Tree(List<Kind> kinds, List<Integer> parents) {
    this(kinds, parents, Set.of());
  }

  /**
   * The root's parent is -1.
   *
   * @param includers the states whose children are a copy of a subchart
   */
  public Tree(List<Kind> kinds, List<Integer> parents, Set<Integer> includers) {
    this.includers = Set.copyOf(includers);
    this.kinds = List.copyOf(kinds);
    this.parents = List.copyOf(parents);
    int states = 0;
    for (int node = 0; node < kinds.size(); node++) {
      children.add(new ArrayList<>());
      histories.add(new ArrayList<>());
      boolean history =
          kinds.get(node) == Kind.SHALLOW_HISTORY || kinds.get(node) == Kind.DEEP_HISTORY;
      states += history ? 0 : 1;
      if (node != ROOT) {
        (history ? histories : children).get(parents.get(node)).add(node);
      }
    }
    size = states;
    last = new int[size];
    lane = new int[size];
    width = new int[size];
    measure();
  }

  private void measure() {
    for (int state = size - 1; state >= 0; state--) {
      last[state] = state;
      for (int child : children.get(state)) {
        last[state] = last[child];
        width[state] =
            isParallel(state) ? width[state] + width[child] : Math.max(width[state], width[child]);
      }
      width[state] = Math.max(width[state], 1);
    }
    for (int state = 0; state < size; state++) {
      int next = lane[state];
      for (int child : children.get(state)) {
        lane[child] = next;
        next += isParallel(state) ? width[child] : 0;
      }
    }
  }

  /** The number of states, root included. */
  public int size() {
    return size;
  }

  public Kind kind(int node) {
    return kinds.get(node);
  }

  public boolean isHistory(int node) {
    return node >= size;
  }

  public boolean isParallel(int node) {
    return kind(node) == Kind.PARALLEL;
  }

  /** Whether a state has several regions. */
  public boolean forks(int state) {
    return isParallel(state) && children.get(state).size() > 1;
  }

  public boolean isTerminal(int node) {
    return kind(node) == Kind.TERMINAL;
  }

  /** Whether it is a state without children, terminal or not. */
  public boolean isLeaf(int node) {
    return !isHistory(node) && children.get(node).isEmpty();
  }

  /** -1 for the root. */
  public int parent(int node) {
    return parents.get(node);
  }

  /** The child states in chart order. */
  public List<Integer> children(int node) {
    return Collections.unmodifiableList(children.get(node));
  }

  public List<Integer> histories(int node) {
    return Collections.unmodifiableList(histories.get(node));
  }

  /** A state's last descendant in chart order, or itself. */
  public int last(int state) {
    return last[state];
  }

  /** Whether a node is the given one or a descendant of it. */
  public boolean contains(int outer, int node) {
    if (outer == node || isHistory(outer)) {
      return outer == node;
    }
    int state = isHistory(node) ? parent(node) : node;
    return outer <= state && state <= last[outer];
  }

  /** Whether a node is a proper descendant of the given one. */
  public boolean isBelow(int node, int outer) {
    return node != outer && contains(outer, node);
  }

  /** The child of {@code outer} that is or holds one of its descendants. */
  public int childToward(int outer, int descendant) {
    int node = descendant;
    while (parent(node) != outer) {
      node = parent(node);
    }
    return node;
  }

  /** A node and its ancestors, ending in the root. */
  public List<Integer> outwards(int node) {
    List<Integer> path = new ArrayList<>();
    for (int next = node; next >= ROOT; next = parent(next)) {
      path.add(next);
    }
    return path;
  }

  /** Whether its children are a copy of a subchart. */
  public boolean isIncluder(int node) {
    return includers.contains(node);
  }

  /** The nearest ancestor that includes a subchart, or else the root. */
  public int includerOf(int node) {
    int outer = includers.isEmpty() ? ROOT : parent(node);
    while (outer > ROOT && !isIncluder(outer)) {
      outer = parent(outer);
    }
    return Math.max(outer, ROOT);
  }

  /** Whether a {@code Pop} of a source sees the stack's entries that belong to a state. */
  public boolean popSees(int source, int owner) {
    return contains(owner, source) && owner >= includerOf(source);
  }

  /** Whether some configuration holds both states. */
  public boolean canCoexist(int a, int b) {
    int common = a;
    while (!contains(common, b)) {
      common = parent(common);
    }
    return common == a || common == b || isParallel(common);
  }

  /** The leaves at or below a state that are in one lane. */
  public List<Integer> leavesInLane(int state, int wanted) {
    List<Integer> leaves = new ArrayList<>();
    for (int leaf = state; leaf <= last[state]; leaf++) {
      if (isLeaf(leaf) && lane[leaf] == wanted) {
        leaves.add(leaf);
      }
    }
    return leaves;
  }

  /** The first lane of a state. */
  public int lane(int state) {
    return lane[state];
  }

  /** How many lanes a state spans. */
  public int width(int state) {
    return width[state];
  }

  /** A bit for each lane that a state spans. */
  public long lanes(int state) {
    return (-1L >>> (Long.SIZE - width[state])) << lane[state];
  }
}
