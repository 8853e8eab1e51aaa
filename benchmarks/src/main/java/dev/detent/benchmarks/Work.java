package dev.detent.benchmarks;

import static dev.detent.benchmarks.Contender.DETENT;
import static dev.detent.benchmarks.Contender.GDX_AI;
import static dev.detent.benchmarks.Contender.KSTATEMACHINE;
import static dev.detent.benchmarks.Contender.SPRING;
import static dev.detent.benchmarks.Contender.SQUIRREL;
import static dev.detent.benchmarks.Contender.STATELESS4J;
import static dev.detent.benchmarks.Contender.SWITCH;

import dev.detent.benchmarks.agents.AgentsWork;
import dev.detent.benchmarks.door.Doors;
import dev.detent.benchmarks.door.Lock;
import dev.detent.benchmarks.nested.NestedWork;
import dev.detent.benchmarks.regions.RegionsWork;
import dev.detent.benchmarks.rollback.RollbackWork;
import dev.detent.benchmarks.tick.TickWork;
import dev.detent.benchmarks.timers.TimersWork;
import dev.detent.benchmarks.wide.WideWork;
import java.util.List;

/** What is measured. */
public enum Work {
  DOOR_ENUM("Door, enum events", "ns"),
  DOOR_RECORD("Door, record events", "ns"),
  TICK("Tick, 10,000 agents", "ns"),
  AGENTS("10,000 agents with timers", "ns"),
  CROWD("A crowd of four classes", "ns"),
  NESTED("Nested, 4 levels", "ns"),
  REGIONS("3 regions with history", "ns"),
  WIDE("Wide, 200 states and 64 events", "ns"),
  TIMERS("Timers", "ns"),
  ROLLBACK_CHECKPOINT("`saveTo` plus `loadFrom`", "ns"),
  ROLLBACK_SNAPSHOT("`snapshot` plus `restore`", "ns"),
  CREATE("Creating a door", "ns"),
  SIZE_DOOR("Size of a door", "B"),
  SIZE_AGENT("Size of an agent with timers", "B"),
  SIZE_REGIONS("Size of 2 regions with history", "B"),
  COLD_MAIN("Cold start, from main", "ms"),
  COLD_LAUNCH("Cold start, from launch", "ms"),
  COLD_TIMERS("Cold start with timers and history", "ms");

  private final String title;
  private final String unit;

  Work(String title, String unit) {
    this.title = title;
    this.unit = unit;
  }

  public String title() {
    return title;
  }

  public String unit() {
    return unit;
  }

  /** Whether this work is a sequence of events, ticks or saves, which {@link #trial} prepares. */
  public boolean isPlayed() {
    return compareTo(CREATE) < 0;
  }

  /** Whether JMH times this work. */
  public boolean isJmh() {
    return isPlayed() || this == CREATE;
  }

  public boolean isSize() {
    return unit.equals("B");
  }

  /** Those that have the features which this work uses. */
  public List<Contender> contenders() {
    return switch (this) {
      case TICK, AGENTS -> List.of(SWITCH, DETENT, GDX_AI);
      case NESTED -> List.of(SWITCH, DETENT, STATELESS4J, KSTATEMACHINE, SQUIRREL, SPRING);
      case REGIONS -> List.of(SWITCH, DETENT, SQUIRREL);
      case CROWD, TIMERS -> List.of(SWITCH, DETENT);
      case ROLLBACK_CHECKPOINT, ROLLBACK_SNAPSHOT, SIZE_AGENT, SIZE_REGIONS, COLD_TIMERS ->
          List.of(DETENT);
      default -> List.of(Contender.values());
    };
  }

  /** Starts the contender's machine and prepares a sequence of the given number of events. */
  public Trial trial(Contender contender, int events) {
    return trial(contender, events, new Lock());
  }

  /** The same with the caller's counters. They are a lock, because that is the door's context. */
  Trial trial(Contender contender, int events, Lock counters) {
    return switch (this) {
      case DOOR_ENUM -> Doors.withEnums(contender, events, counters);
      case DOOR_RECORD -> Doors.withRecords(contender, events, counters);
      case TICK -> TickWork.trial(contender, counters);
      case AGENTS -> AgentsWork.sentries(contender, counters);
      case CROWD -> AgentsWork.mixed(contender, counters);
      case NESTED -> NestedWork.trial(contender, events, counters);
      case REGIONS -> RegionsWork.trial(contender, events, counters);
      // A short walk would leave most of the 3,200 transitions cold.
      case WIDE -> WideWork.trial(contender, 16 * events, counters);
      case TIMERS -> TimersWork.trial(contender, events, counters);
      case ROLLBACK_CHECKPOINT -> RollbackWork.withCheckpoints(counters, events);
      case ROLLBACK_SNAPSHOT -> RollbackWork.withSnapshots(counters, events);
      default -> throw new IllegalStateException(this + " plays no events");
    };
  }
}
