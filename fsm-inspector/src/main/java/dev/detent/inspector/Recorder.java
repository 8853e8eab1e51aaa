package dev.detent.inspector;

import static java.util.stream.Collectors.joining;

import dev.detent.inspector.Moment.Kind;
import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.RefusalListener;
import dev.detent.runtime.StateKey;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A listener that keeps the latest steps of a machine, for assertions and for the {@link Explorer}.
 *
 * <pre>{@code
 * Recorder recorder = new Recorder(DoorMachine.chart());
 * DoorMachine.builder(lock).listener(recorder).start().fire(new TurnKey("brass"));
 * recorder.trace(); // [start: LOCKED, TurnKey[key=brass]: LOCKED -> UNLOCKED]
 * }</pre>
 *
 * <p>Its memory is bounded: it forgets the oldest lines, and keeps at most 200 characters of an
 * event's or exception's text, never the object. It listens to one machine at a time, and any
 * thread may read it.
 */
public final class Recorder extends StepListener
    implements MachineListener<StateKey, Object>, RefusalListener<StateKey, Object> {
  private final int capacity;
  private final Deque<Moment> moments = new ArrayDeque<>();
  private long forgotten;

  /** A recorder that keeps the latest 10,000 lines. */
  public Recorder(Chart chart) {
    this(chart, 10_000);
  }

  /**
   * A recorder that keeps the latest {@code capacity} lines.
   *
   * @throws IllegalArgumentException if the capacity is not positive
   */
  public Recorder(Chart chart, int capacity) {
    super(chart);
    if (capacity < 1) {
      throw new IllegalArgumentException("The capacity must be positive, but is " + capacity);
    }
    this.capacity = capacity;
  }

  /**
   * A line for each step, and for each event that was refused, unhandled, deferred or dropped,
   * oldest first. A step that was undone appears only as its failure.
   */
  public synchronized List<String> trace() {
    return moments.stream().map(Moment::line).toList();
  }

  /** Why each refused or unhandled event of the {@link #trace} was, oldest first. */
  public synchronized List<Refusal> refusals() {
    return moments.stream().map(Moment::refusal).filter(Objects::nonNull).toList();
  }

  /** How many lines were forgotten to stay within the capacity since the last {@link #clear}. */
  public synchronized long forgotten() {
    return forgotten;
  }

  /** Empties the trace, so that an assertion can leave out its set-up. Recording goes on. */
  public synchronized void clear() {
    moments.clear();
    forgotten = 0;
  }

  /** The trace as lines of text, after a note of how many were forgotten, if any were. */
  @Override
  public synchronized String toString() {
    String note = forgotten == 0 ? "" : "(" + forgotten + " earlier lines forgotten)\n";
    return note + String.join("\n", trace());
  }

  @Override
  public void onRejected(StateKey state, Object event, Outcome outcome) {
    untaken(kindOf(outcome), event);
  }

  @Override
  public void onRefusal(StateKey state, Object event, Refusal refusal) {
    Kind kind = kindOf(refusal.outcome());
    String reasons =
        refusal.reasons().isEmpty()
            ? ""
            : " (" + Texts.of(String.join("; ", refusal.reasons())) + ")";
    add(new Moment(kind, Texts.of(event), where(kind) + reasons, List.of(), active(), refusal));
  }

  @Override
  public void onDeferred(StateKey state, Object event) {
    untaken(Kind.DEFERRED, event);
  }

  @Override
  public void onDropped(Object event, DropReason reason) {
    add(Kind.DROPPED, Texts.of(event), "dropped (" + word(reason) + ")", List.of());
  }

  @Override
  public void onFinish() {
    add(Kind.STEP, "finish", "", List.of());
  }

  @Override
  void stepped(ObservedStep step) {
    if (step.isStart()) {
      add(Kind.STEP, "start", leaves(active()), List.of());
    } else if (!step.entered().isEmpty()) {
      String effect = leaves(step.exited()) + " -> " + leaves(step.entered());
      add(Kind.STEP, cause(step, step.event()), effect, step.transitions());
    } else if (!step.transitions().isEmpty()) {
      List<State> sources = step.transitions().stream().map(Transition::source).toList();
      String effect = "handled by " + Charts.names(sources);
      add(Kind.STEP, cause(step, step.event()), effect, step.transitions());
    }
  }

  @Override
  void undone(ObservedStep step, Throwable failure, @Nullable Object event) {
    String place = active().isEmpty() ? "" : " in " + leaves(active());
    String effect = "failed" + place + " with " + Texts.of(failure);
    add(Kind.FAILED, cause(step, event), effect, step.transitions());
  }

  @Override
  void resumed() {
    add(Kind.STEP, "resume", leaves(active()), List.of());
  }

  synchronized Run run(String name) {
    return new Run(name, forgotten, List.copyOf(moments));
  }

  private void untaken(Kind kind, Object event) {
    add(kind, Texts.of(event), where(kind), List.of());
  }

  private String where(Kind kind) {
    return word(kind) + " in " + leaves(active());
  }

  private static Kind kindOf(Outcome rejected) {
    return rejected == Outcome.REFUSED ? Kind.REFUSED : Kind.UNHANDLED;
  }

  private void add(Kind kind, String cause, String effect, List<Transition> taken) {
    add(new Moment(kind, cause, effect, taken, active(), null));
  }

  private synchronized void add(Moment moment) {
    if (moments.size() == capacity) {
      moments.removeFirst();
      forgotten++;
    }
    moments.addLast(moment);
  }

  private static String cause(ObservedStep step, @Nullable Object event) {
    if (step.switched()) {
      return "switchTo";
    }
    if (event != null) {
      return Texts.of(event);
    }
    if (step.transitions().isEmpty()) {
      return step.before().isEmpty() ? "start" : "no event";
    }
    return step.transitions().stream().map(Transition::label).collect(joining(", "));
  }

  private static String leaves(List<State> states) {
    return Charts.names(Charts.leaves(states));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** A recording as it stood at one time. */
  record Run(String name, long forgotten, List<Moment> moments) {}
}
