package dev.detent.tests.random;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.Hook;
import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.PersistentBuilder;
import dev.detent.runtime.PersistentMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.runtime.StateKey;
import java.lang.reflect.Constructor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The snapshots of a generated machine, found by running it: from each one, every event, a tick and
 * a little time, under every answer of the guards. It knows nothing of the processor's searches.
 */
final class SnapshotGraph<S extends Enum<S> & StateKey> {
  /** Half the unit of the delays, so that an event can come between any two deadlines. */
  private static final long TIME_STEP = 50_000_000;

  private static final int DEEPEST_STACK = 3;

  /** One call, with the ids of the states that it entered and exited. */
  private record Move(Snapshot<Object> to, BitSet entered, BitSet exited) {}

  private final RandomChart chart;
  private final Class<?> type;
  private final int mostSnapshots;
  private final Answers answers;
  private final Map<Snapshot<Object>, List<Move>> moves = new HashMap<>();
  private final Set<Snapshot<Object>> starts = new LinkedHashSet<>();
  private final Map<Object, Set<Snapshot<Object>>> leadingTo = new HashMap<>();
  private final Map<Integer, Object> blankData = new HashMap<>();
  private BitSet entered = new BitSet();
  private BitSet exited = new BitSet();
  private boolean whole = true;

  SnapshotGraph(RandomChart chart, Class<?> type, int mostSnapshots)
      throws ReflectiveOperationException {
    this.chart = chart;
    this.type = type;
    this.mostSnapshots = mostSnapshots;
    answers = new Answers(failuresFor(chart));
    createBlankData();
    answers.forEachCombination(() -> starts.add(trimmed(builder().start().snapshot())));
  }

  /** One exception for each class that an {@code @OnError} names. */
  private static List<RuntimeException> failuresFor(RandomChart chart) {
    List<Class<? extends Exception>> named =
        chart.root().subtree().stream()
            .flatMap(state -> state.edges.stream())
            .flatMap(edge -> edge.failures.stream())
            .toList();
    return Thrown.SAMPLES.stream()
        .filter(sample -> named.contains(sample.getClass()))
        .map(sample -> sample instanceof World.Failure failure ? failure : new RuntimeException())
        .toList();
  }

  /** False if there were too many snapshots to find them all. */
  boolean isWhole() {
    return whole;
  }

  /** All that the machine can store after a start. */
  Set<Snapshot<Object>> storable() {
    return explore(starts);
  }

  /** What the machine is once it has restored a snapshot; empty if it refuses. */
  List<Snapshot<Object>> restore(Snapshot<Object> snapshot) {
    List<Snapshot<Object>> restored = new ArrayList<>();
    try {
      answers.forEachCombination(
          () -> restored.add(trimmed(builder().restore(withOwnData(snapshot)).snapshot())));
    } catch (SnapshotMismatchException refused) {
      return List.of();
    }
    return restored;
  }

  /** Follows every way on from these snapshots, and returns all that lie on the ways. */
  Set<Snapshot<Object>> explore(Set<Snapshot<Object>> from) {
    leadingTo.clear();
    Set<Snapshot<Object>> seen = new LinkedHashSet<>(from);
    Deque<Snapshot<Object>> work = new ArrayDeque<>(from);
    while (!work.isEmpty() && seen.size() <= mostSnapshots) {
      for (Move move : moves.computeIfAbsent(work.remove(), this::movesFrom)) {
        if (seen.add(move.to())) {
          work.add(move.to());
        }
      }
    }
    whole &= work.isEmpty();
    return seen;
  }

  private List<Move> movesFrom(Snapshot<Object> snapshot) {
    List<Consumer<PersistentMachine<S, Object>>> calls = new ArrayList<>();
    for (int i = 0; i < Events.LETTERS.length(); i++) {
      Object event = chart.events().create(i, 0);
      calls.add(machine -> machine.fire(event));
    }
    calls.add(machine -> machine.update(0));
    calls.add(machine -> machine.advanceNanos(TIME_STEP));
    for (Node state : chart.switchable() ? chart.states() : List.<Node>of()) {
      calls.add(machine -> switchTo(machine, state));
    }
    Set<Move> found = new LinkedHashSet<>();
    for (Consumer<PersistentMachine<S, Object>> call : calls) {
      answers.forEachCombination(
          () -> {
            entered = new BitSet();
            exited = new BitSet();
            PersistentMachine<S, Object> machine = builder().restore(snapshot);
            call.accept(machine);
            found.add(new Move(trimmed(machine.snapshot()), entered, exited));
          });
    }
    return List.copyOf(found);
  }

  private void switchTo(Object machine, Node state) {
    try {
      Generated.invoke(type, machine, "switchTo", int.class, state.id);
    } catch (IllegalArgumentException refusal) {
      if (!World.describe(refusal).equals(World.MISSING_DATA)) {
        throw refusal;
      }
    }
  }

  /**
   * Keeps the snapshots few. An event that waits could as well arrive later, the oldest entries
   * were seen when new, and nothing asks how long a state has been active.
   */
  private Snapshot<Object> trimmed(Snapshot<Object> snapshot) {
    int depth = snapshot.stack().size();
    Map<Integer, Long> nanosIn = new HashMap<>(snapshot.nanosIn());
    nanosIn.replaceAll((id, nanos) -> TIME_STEP);
    return withOwnData(snapshot)
        .withNanosIn(nanosIn)
        .withDeferred(List.of())
        .withStack(snapshot.stack().subList(Math.max(0, depth - DEEPEST_STACK), depth));
  }

  /** As a codec does, builds each object anew from the class that its id has here, if any. */
  private Snapshot<Object> withOwnData(Snapshot<Object> snapshot) {
    Map<Integer, Object> data = new HashMap<>(snapshot.data());
    data.replaceAll(blankData::getOrDefault);
    return snapshot.withData(data);
  }

  private void createBlankData() throws ReflectiveOperationException {
    for (Chart.State state : ((Chart) type.getMethod("chart").invoke(null)).states()) {
      if (state.carriesData()) {
        Constructor<?> constructor = state.type().getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        Object blank = constructor.newInstance(0);
        blankData.put(state.id(), blank);
        state.formerIds().forEach(id -> blankData.put(id, blank));
      }
    }
  }

  /** The three meanings of {@code stuck}, for a snapshot that has been explored. */
  boolean isStuck(Snapshot<Object> snapshot) {
    if (snapshot.finished() || chart.switchable()) {
      return false;
    }
    Set<Snapshot<Object>> finishing = leadingTo("finish", move -> move.to().finished());
    if (finishing.contains(snapshot)) {
      return false;
    }
    List<Node> active =
        snapshot.active().stream().flatMap(id -> chart.state(id).outwards().stream()).toList();
    return starts.stream().anyMatch(finishing::contains)
        || (!leadingTo("entry", move -> !move.entered().isEmpty()).contains(snapshot)
            && active.stream().noneMatch(SnapshotGraph::worksInPlace))
        || active.stream().anyMatch(state -> waitsForEver(state, snapshot));
  }

  private static boolean worksInPlace(Node state) {
    return state.hooks.keySet().stream().anyMatch(hook -> hook != Hook.ENTER && hook != Hook.EXIT)
        || state.edges.stream()
            .anyMatch(edge -> edge.targets.isEmpty() && !edge.pop && edge.trigger != Trigger.ERROR);
  }

  private boolean waitsForEver(Node state, Snapshot<Object> snapshot) {
    return state.edges.stream().anyMatch(edge -> edge.trigger == Trigger.DONE)
        && !isComplete(state, snapshot.active()::contains)
        && !leadingTo(state, move -> move.exited().get(state.id) || completes(state, move))
            .contains(snapshot);
  }

  private static boolean completes(Node state, Move move) {
    return isComplete(state, id -> move.to().active().contains(id) || move.entered().get(id));
  }

  private static boolean isComplete(Node state, Predicate<Integer> isActive) {
    return state.isParallel()
        ? state.children.stream().allMatch(region -> isComplete(region, isActive))
        : state.children.stream().anyMatch(it -> it.kind == Kind.TERMINAL && isActive.test(it.id));
  }

  /** The snapshots from which such a move can be reached. */
  private Set<Snapshot<Object>> leadingTo(Object question, Predicate<Move> goal) {
    return leadingTo.computeIfAbsent(
        question,
        unused -> {
          Map<Snapshot<Object>, List<Snapshot<Object>>> before = new HashMap<>();
          Deque<Snapshot<Object>> work = new ArrayDeque<>();
          moves.forEach(
              (from, list) -> {
                list.forEach(
                    it -> before.computeIfAbsent(it.to(), to -> new ArrayList<>()).add(from));
                if (list.stream().anyMatch(goal)) {
                  work.add(from);
                }
              });
          Set<Snapshot<Object>> found = new HashSet<>(work);
          while (!work.isEmpty()) {
            before.getOrDefault(work.remove(), List.of()).stream()
                .filter(found::add)
                .forEach(work::add);
          }
          return found;
        });
  }

  @SuppressWarnings("unchecked") // The class was compiled after this one.
  private PersistentBuilder<S, Object, ? extends PersistentMachine<S, Object>> builder() {
    var builder =
        (PersistentBuilder<S, Object, ? extends PersistentMachine<S, Object>>)
            Generated.invoke(type, null, "builder", Answers.class, answers);
    builder.listener(
        new MachineListener<S, Object>() {
          @Override
          public void onEnter(S state) {
            entered.set(state.id());
          }

          @Override
          public void onExit(S state) {
            exited.set(state.id());
          }
        });
    return builder;
  }
}
