package dev.detent.tests.random;

import dev.detent.runtime.Chart.Hook;
import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import dev.detent.tests.random.ChartGenerator.Feature;
import dev.detent.tests.random.Events.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Gives the states of a random chart their transitions and methods. */
final class EdgeGenerator {
  private final Dice dice;
  private final Set<Feature> features;
  private final Node root;
  private final Events events;
  private int methods;
  private boolean hasPush;

  EdgeGenerator(Dice dice, Set<Feature> features, Node root, Events events) {
    this.dice = dice;
    this.features = features;
    this.root = root;
    this.events = events;
  }

  Call hook(Node state, Hook hook, boolean isTick) {
    Selector event = isTick || dice.percent(50) ? null : dice.pick(events.supertypes());
    String name = hook.name().toLowerCase(Locale.ROOT) + state.name();
    return new Call(name, state, dice.percent(30), uses(Feature.STEP, 70), event);
  }

  void addTo(Node state) {
    for (int i = state.isLeaf() ? 1 + dice.below(4) : dice.below(3); i > 0; i--) {
      add(state, Trigger.EVENT);
    }
    for (Trigger trigger : List.of(Trigger.WHEN, Trigger.POLLED)) {
      while (uses(Feature.WHENS, 15)) {
        add(state, trigger);
      }
    }
    while (uses(Feature.TIMERS, 25)) {
      add(state, Trigger.AFTER);
    }
    while (!state.isLeaf() && !state.isRoot() && uses(Feature.TERMINALS, 60)) {
      add(state, Trigger.DONE);
    }
    if (!state.isRoot() && uses(Feature.DEFERRAL, 35)) {
      state.deferred.addAll(selectors());
    }
    if (dice.percent(12)) {
      state.rejected.addAll(selectors());
    }
  }

  void addErrorsTo(Node state) {
    for (Edge edge : state.edges) {
      // A fixed delay cannot fail.
      if (edge.trigger == Trigger.AFTER && edge.delay == null && dice.percent(40)) {
        edge.delay = new Call("delay" + methods++, state, false, false, null);
      }
    }

    while (dice.percent(state.isLeaf() ? 40 : 60)) {
      add(state, Trigger.ERROR);
    }
  }

  private void add(Node state, Trigger trigger) {
    Edge edge = new Edge(state, trigger);
    edge.order = dice.percent(65) ? 0 : dice.below(4) - 1;
    if (trigger == Trigger.EVENT) {
      edge.events = selectors();
    }
    if (trigger == Trigger.AFTER) {
      time(edge);
    }
    if (trigger == Trigger.ERROR) {
      edge.failures = dice.shuffled(Thrown.TYPES).subList(0, dice.percent(25) ? 2 : 1);
    }
    route(edge);
    if (uses(Feature.GUARDS, 35)) {
      edge.guard = call("guard", edge, dice.pick(state.outwards()));
      edge.negated = dice.percent(30);
    }
    if (uses(Feature.GUARDS, 15)) {
      edge.in = neighbours(state);
    }
    boolean goesToHistory = edge.targets.stream().anyMatch(Node::isHistory);
    if (edge.isWhen() && edge.guard == null && (goesToHistory || mayLoop(edge))) {
      edge.guard = call("guard", edge, state);
    }
    act(edge);
    List<Edge> added = new ArrayList<>(List.of(edge));
    if (edge.guard != null && trigger != Trigger.AFTER && dice.percent(35)) {
      addTwin(edge, added);
    }
    state.edges.addAll(added);
    if (hasTieOrShadow(state, trigger)) {
      state.edges.removeAll(added);
    }
    hasPush |= state.edges.stream().anyMatch(kept -> kept.push);
  }

  private void time(Edge edge) {
    // Nothing orders two timers of one state that share a deadline and an order.
    Set<Integer> taken = new HashSet<>();
    edge.source.edges.stream()
        .filter(other -> other.trigger == Trigger.AFTER)
        .forEach(other -> taken.add(other.order));
    while (taken.contains(edge.order)) {
      edge.order++;
    }
    edge.repeat = dice.percent(30);
    edge.millis = 100L * (1 + dice.below(5));
    if (dice.percent(30)) {
      edge.delay = new Call("delay" + methods++, edge.source, dice.percent(30), false, null);
    }
  }

  private void route(Edge edge) {
    if (hasPush && dice.percent(22)) {
      edge.pop = true;
    } else if (dice.percent(85)) {
      // Nearby targets leave other regions alone, so that several transitions share a step.
      Node source = edge.source;
      Node scope = dice.percent(40) ? root : source.isRoot() ? source : source.parent;
      if (!source.isLeaf() && dice.percent(30)) {
        scope = source;
      }
      Node first = dice.pick(targetsIn(scope));
      edge.targets = ChartGenerator.together(dice, first, targetsIn(root));
      edge.reenter = edge.goesDown() && !source.isRoot() && dice.percent(35);
      edge.push = uses(Feature.STACK, 30);
    }
  }

  private static List<Node> targetsIn(Node scope) {
    List<Node> targets = new ArrayList<>(scope.descendants());
    scope.subtree().forEach(state -> targets.addAll(state.histories));
    return targets;
  }

  private List<Node> neighbours(Node source) {
    List<Node> choices =
        root.descendants().stream()
            .filter(state -> state.isOrthogonalTo(source) || state.isBelow(source))
            .toList();
    return choices.isEmpty()
        ? List.of()
        : ChartGenerator.together(dice, dice.pick(choices), choices);
  }

  private void act(Edge edge) {
    // The world breaks a loop by throwing, so every loop must pass through a method.
    boolean needsOne =
        edge.trigger == Trigger.ERROR || (edge.trigger != Trigger.EVENT && !goesForward(edge));
    edge.onMethod = dice.percent(55);
    while (dice.percent(20) || (needsOne && !edge.onMethod && edge.actions.isEmpty())) {
      edge.actions.add(call("action", edge, dice.pick(edge.source.outwards())));
    }
    if (edge.onMethod) {
      edge.actions.add(call("action", edge, edge.source));
    }
  }

  private void addTwin(Edge edge, List<Edge> added) {
    Edge twin = new Edge(edge.source, edge.trigger);
    twin.events = edge.events;
    twin.failures = edge.failures;
    twin.order = edge.order;
    twin.guard = edge.guard;
    twin.negated = !edge.negated;
    route(twin);
    act(twin);
    if (canPair(edge) && canPair(twin)) {
      edge.twin = twin;
      twin.twin = edge;
      added.add(twin);
    }
  }

  private static boolean canPair(Edge edge) {
    return edge.in.isEmpty() && !edge.pop && (!edge.isWhen() || goesForward(edge));
  }

  private static boolean mayLoop(Edge edge) {
    return edge.trigger == Trigger.WHEN && !edge.isGuarded() && !goesForward(edge);
  }

  /** Transitions into a later sibling cannot form a cycle. */
  private static boolean goesForward(Edge edge) {
    Node source = edge.source;
    return !source.isRoot()
        && source.parent.kind == Kind.COMPOSITE
        && !edge.targets.isEmpty()
        && source.parent.children.stream()
            .filter(sibling -> sibling.position > source.position)
            .anyMatch(later -> edge.targets.stream().allMatch(target -> target.isWithin(later)));
  }

  private static boolean hasTieOrShadow(Node state, Trigger trigger) {
    if (trigger == Trigger.AFTER) {
      return false;
    }
    Set<Edge> live = new HashSet<>();
    List<?> causes =
        trigger == Trigger.ERROR
            ? Thrown.SAMPLES
            : Events.LETTERS.chars().mapToObj(letter -> (char) letter).toList();
    for (Object event : causes) {
      List<Edge> rivals = state.edges.stream().filter(e -> e.answers(trigger, event)).toList();
      for (Edge edge : rivals) {
        boolean shadowed = false;
        for (Edge rival : rivals) {
          int rank = Edge.priority(event).compare(rival, edge);
          if (rank == 0 && rival != edge && rival != edge.twin) {
            return true;
          }
          shadowed |= rank < 0 && !rival.isGuarded();
        }
        if (!shadowed) {
          live.add(edge);
        }
      }
    }
    return state.edges.stream().anyMatch(edge -> edge.trigger == trigger && !live.contains(edge));
  }

  private List<Selector> selectors() {
    if (dice.percent(events == Events.ENUM ? 6 : 22)) {
      return List.of(dice.pick(events.supertypes()));
    }
    return dice.shuffled(events.singles()).subList(0, dice.percent(25) ? 2 : 1);
  }

  private Call call(String kind, Edge edge, Node owner) {
    Selector event = edge.trigger == Trigger.EVENT && dice.percent(60) ? events.all() : null;
    Class<?> failure =
        edge.trigger == Trigger.ERROR && dice.percent(60) ? Thrown.covering(edge.failures) : null;
    return new Call(
        kind + methods++, owner, dice.percent(30), uses(Feature.STEP, 70), event, failure);
  }

  private boolean uses(Feature feature, int percent) {
    return features.contains(feature) && dice.percent(percent);
  }
}
