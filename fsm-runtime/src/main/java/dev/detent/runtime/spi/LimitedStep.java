package dev.detent.runtime.spi;

import dev.detent.runtime.Step;
import dev.detent.runtime.internal.StepView;

/**
 * The {@link Step} for the methods that have {@code @Raises}. They run one at a time, so one object
 * serves them all.
 *
 * @param <E> the event type
 */
public final class LimitedStep<E> {
  private final StepView<E> view;

  /** Creates it for a machine. */
  public LimitedStep(Dispatcher<?, E> machine) {
    view = new StepView<>(machine);
  }

  /**
   * The step for a method, which can raise what {@link ChartBuilder#raises} lists for that name.
   */
  public Step<E> of(String method) {
    return view.limitedTo(method);
  }
}
