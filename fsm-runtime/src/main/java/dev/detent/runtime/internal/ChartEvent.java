package dev.detent.runtime.internal;

import dev.detent.runtime.Chart;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An enum constant or an event type of a chart. */
public final class ChartEvent implements Chart.Event {
  private final String name;
  private final Class<?> type;
  private final @Nullable Enum<?> constant;
  private boolean internal;

  public ChartEvent(String name, Class<?> type, @Nullable Enum<?> constant) {
    this.name = name;
    this.type = type;
    this.constant = constant;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public Optional<Enum<?>> constant() {
    return Optional.ofNullable(constant);
  }

  /** Only while the chart is being built. */
  public void makeInternal() {
    internal = true;
  }

  @Override
  public boolean isInternal() {
    return internal;
  }

  @Override
  public boolean matches(Object event) {
    return constant != null ? constant.equals(event) : type.isInstance(event);
  }

  @Override
  public boolean covers(Chart.Event other) {
    return constant != null
        ? constant().equals(other.constant())
        : type.isAssignableFrom(other.type());
  }

  @Override
  public String toString() {
    return name;
  }
}
