package dev.detent.runtime.spi;

import dev.detent.runtime.Chart;
import dev.detent.runtime.internal.ChartIndex;
import java.util.List;
import java.util.Optional;

/** The chart of a generated machine. */
public final class Blueprint extends ChartIndex implements Chart {
  private final String name;
  private final Class<?> eventType;
  private final Class<?> contextType;
  private final boolean switchable;
  private final boolean fixedClock;
  private final List<Transition> transitions;
  private final List<Event> events;

  Blueprint(ChartBuilder chart) {
    super(chart.nodes, chart.edges, chart.raises);
    name = chart.name;
    eventType = chart.eventType;
    contextType = chart.contextType;
    switchable = chart.switchable;
    fixedClock = chart.fixedClock;
    transitions = List.copyOf(chart.edges);
    events = List.copyOf(chart.events);
  }

  /**
   * The number of the state with this id or former id.
   *
   * @throws IllegalArgumentException if there is none
   */
  public int indexOf(int id) {
    return numberOf(id);
  }

  /** This, typed so that verifying a machine does not load {@link Chart}. */
  public Chart asChart() {
    return this;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public State root() {
    return top();
  }

  @Override
  public List<State> states() {
    return stateList;
  }

  @Override
  public Optional<State> state(int id) {
    return stateWithId(id);
  }

  @Override
  public List<Transition> transitions() {
    return transitions;
  }

  @Override
  public Class<?> eventType() {
    return eventType;
  }

  @Override
  public Class<?> contextType() {
    return contextType;
  }

  @Override
  public List<Event> events() {
    return events;
  }

  @Override
  public boolean isSwitchable() {
    return switchable;
  }

  @Override
  public boolean hasFixedClock() {
    return fixedClock;
  }

  @Override
  public String toString() {
    return name + stateList;
  }
}
