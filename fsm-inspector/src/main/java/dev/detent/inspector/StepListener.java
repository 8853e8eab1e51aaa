package dev.detent.inspector;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Chart.State;
import dev.detent.runtime.Chart.Transition;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.StateKey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds one machine's reports back until their step is final, since a failure undoes the step. */
abstract class StepListener implements MachineListener<StateKey, Object> {
  final Chart chart;

  // By ordinal, which is chart order.
  private final BitSet active = new BitSet();
  private final BitSet exited = new BitSet();
  private final BitSet entered = new BitSet();

  private final List<Transition> transitions = new ArrayList<>();
  private @Nullable Object event;
  private boolean switched;

  StepListener(Chart chart) {
    this.chart = Objects.requireNonNull(chart, "chart");
  }

  /** A step is final, and {@link #active} shows its result. */
  abstract void stepped(ObservedStep step);

  void undone(ObservedStep step, Throwable failure, @Nullable Object cause) {}

  void resumed() {}

  final List<State> active() {
    return states(active);
  }

  @Override
  public void onEnter(StateKey state) {
    entered.set(ordinal(state));
  }

  @Override
  public void onExit(StateKey state) {
    exited.set(ordinal(state));
  }

  @Override
  public void onTransition(
      StateKey from, StateKey to, @Nullable Object event, @Nullable Transition transition) {
    this.event = event;
    if (transition == null) {
      switched = true;
      return;
    }
    List<Transition> known = chart.transitions();
    if (transition.index() >= known.size() || !known.get(transition.index()).equals(transition)) {
      throw foreign("the transition " + transition);
    }
    transitions.add(transition);
  }

  @Override
  public void onStepEnd() {
    ObservedStep step = pending();
    if (step.isStart()) {
      active.clear();
    }
    active.andNot(exited);
    active.or(entered);
    forgetPending();
    stepped(step);
  }

  @Override
  public void onError(Throwable failure, @Nullable Object event) {
    ObservedStep step = pending();
    forgetPending();
    undone(step, failure, event);
  }

  @Override
  public void onResume(Set<? extends StateKey> activeStates) {
    active.clear();
    activeStates.forEach(state -> active.set(ordinal(state)));
    resumed();
  }

  private ObservedStep pending() {
    return new ObservedStep(
        active(), states(exited), List.copyOf(transitions), states(entered), event, switched);
  }

  private void forgetPending() {
    exited.clear();
    entered.clear();
    transitions.clear();
    event = null;
    switched = false;
  }

  private List<State> states(BitSet ordinals) {
    return ordinals.stream().mapToObj(chart.states()::get).toList();
  }

  @SuppressWarnings("EnumOrdinal") // Chart.states() is indexed by ordinal.
  private int ordinal(StateKey key) {
    int ordinal = ((Enum<?>) key).ordinal();
    if (ordinal >= chart.states().size() || chart.states().get(ordinal).type() != key.type()) {
      throw foreign("the state " + key.name());
    }
    return ordinal;
  }

  private IllegalArgumentException foreign(String what) {
    return new IllegalArgumentException(
        "This listener is for " + chart.name() + ", but " + what + " is another machine's");
  }
}
