package dev.detent.inspector;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Machine;
import dev.detent.runtime.StateKey;
import java.time.Duration;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Lets a search try the guards that read {@code nanosIn}. It cannot see what they compare the time
 * with, so it stops at a few marks, and takes all the times between two marks as the same.
 */
final class TimeInStates {
  private static final NavigableSet<Duration> MARKS =
      new TreeSet<>(
          Stream.concat(
                  LongStream.of(0, 100, 250, 500, 1000, 2000, 5000, 10_000)
                      .mapToObj(Duration::ofMillis),
                  Stream.of(
                      Duration.ofMinutes(1),
                      Duration.ofHours(1),
                      Duration.ofDays(1),
                      Duration.ofDays(365)))
              .toList());

  private TimeInStates() {}

  /** For each active timed state, the last mark that it has reached. */
  static List<Duration> marks(Walk<?> walk) {
    return times(walk).map(time -> Objects.requireNonNull(MARKS.floor(time))).toList();
  }

  /** For each active timed state, the wait until its next mark. */
  static List<Duration> waits(Walk<?> walk) {
    return times(walk)
        .flatMap(time -> Stream.ofNullable(MARKS.higher(time)).map(mark -> mark.minus(time)))
        .toList();
  }

  private static Stream<Duration> times(Walk<?> walk) {
    Chart chart = walk.chart;
    boolean mayMatter =
        walk.active().stream().anyMatch(Chart.State::isTimed)
            && chart.transitions().stream()
                .anyMatch(it -> it.guard().isPresent() || !it.possibleTargets().isEmpty());
    Machine<?, ?> machine = walk.machine;
    return mayMatter ? times(machine, chart) : Stream.empty();
  }

  @SuppressWarnings("EnumOrdinal") // Chart.states() is indexed by ordinal.
  private static <S extends Enum<S> & StateKey> Stream<Duration> times(
      Machine<S, ?> machine, Chart chart) {
    return machine.activeStates().stream()
        .filter(state -> chart.states().get(state.ordinal()).isTimed())
        .map(state -> Duration.ofNanos(machine.nanosIn(state)));
  }
}
