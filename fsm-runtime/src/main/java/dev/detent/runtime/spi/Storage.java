package dev.detent.runtime.spi;

import dev.detent.runtime.MachineListener;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.internal.MachineCore;
import dev.detent.runtime.internal.Timers;
import org.jspecify.annotations.Nullable;

/**
 * Where a machine keeps the numbers of its timers and histories. A generated class overrides these
 * methods to keep them in its own fields, so that a tick touches no other object. Otherwise they
 * are in its {@link Memory}.
 *
 * @param <S> the generated {@code StateId} enum
 * @param <E> the event type
 */
public abstract class Storage<S extends Enum<S> & StateKey, E> extends MachineCore<S, E> {
  /** The deadline in a slot whose timer is not running. */
  protected static final long STOPPED = Timers.STOPPED;

  /** Stands for a slot, to read or write the clock that the deadlines refer to. */
  protected static final int CLOCK = Timers.CLOCK;

  /** The same for a time on that clock before which no timer is due. */
  protected static final int NOTHING_DUE_BEFORE = Timers.NOTHING_DUE_BEFORE;

  Storage(@Nullable MachineListener<? super S, ? super E> listener) {
    super(listener);
  }

  private boolean hasArrays() {
    return hasMemory() && memory().hasArrays();
  }

  /** How many slots there are for deadlines. Timers that never run together may share one. */
  @Override
  protected int timerSlots() {
    return hasArrays() ? memory().arrays().timerSlots() : 0;
  }

  /**
   * How many states are {@code timed}. Their times of entry have the next slots, in chart order.
   */
  @Override
  protected int stopwatches() {
    return 0;
  }

  /** The slot of a timer. Of two that can run together, the lower number has the lower slot. */
  @Override
  protected int slotOf(int timer) {
    return timer;
  }

  /** The timer that a slot is for in the active states, given that there is one. */
  @Override
  protected int timerIn(int slot) {
    return slot;
  }

  /** The deadline in a slot. */
  @Override
  protected long time(int slot) {
    return memory().arrays().time(slot);
  }

  /** Sets the deadline in a slot. */
  @Override
  protected void setTime(int slot, long time) {
    memory().arrays().setTime(slot, time);
  }

  /** Makes the deadlines final. */
  @Override
  protected void keepTimers() {
    if (hasArrays()) {
      memory().arrays().keepTimers();
    }
  }

  /** Puts back the deadlines that were last made final. */
  @Override
  protected void undoTimers() {
    if (hasArrays()) {
      memory().arrays().undoTimers();
    }
  }

  /** The leaf that a history has for one of its parent's lanes, if any. */
  @Override
  protected int recorded(int history, int lane) {
    return memory().arrays().recorded(history, lane);
  }

  /** Sets the leaf that a history has for one of its parent's lanes. */
  @Override
  protected void setRecorded(int history, int lane, int leaf) {
    memory().arrays().setRecorded(history, lane, leaf);
  }

  /** Makes the histories final. */
  @Override
  protected void keepHistories() {
    if (hasArrays()) {
      memory().arrays().keepHistories();
    }
  }

  /** Puts back the histories that were last made final. */
  @Override
  protected void undoHistories() {
    if (hasArrays()) {
      memory().arrays().undoHistories();
    }
  }
}
