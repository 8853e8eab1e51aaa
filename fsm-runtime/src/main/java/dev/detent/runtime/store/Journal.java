package dev.detent.runtime.store;

import dev.detent.runtime.Chart;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.StateKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one call of a driver has done so far. A failure discards it, so it never has to undo. */
final class Journal<S extends StateKey, E> implements MachineListener<S, E> {
  final List<Taken<S, E>> transitions = new ArrayList<>();
  final List<E> dropped = new ArrayList<>();
  final UnknownTimers unknownTimers;

  /** The wall-clock time that the machine's clock stands at. */
  Instant clock;

  /** Whether the call reached its limit while timers were still due. */
  boolean behind;

  Journal(Instant clock) {
    this.clock = Objects.requireNonNull(clock, "now");
    this.unknownTimers = new UnknownTimers(clock);
  }

  @Override
  public void onExit(S state) {
    unknownTimers.cancel(state.id());
  }

  @Override
  public void onTransition(S from, S to, @Nullable E event, Chart.@Nullable Transition transition) {
    transitions.add(new Taken<>(from, to, event, transition, clock));
  }

  @Override
  public void onDropped(E event, DropReason reason) {
    dropped.add(event);
  }
}
