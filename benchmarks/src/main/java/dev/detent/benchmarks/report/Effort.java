package dev.detent.benchmarks.report;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;

/** How long to measure. */
enum Effort {
  SMOKE(1, 1),
  DEFAULT(5, 11),
  THOROUGH(9, 31);

  /** The forks of one benchmark, and each fork's iterations. */
  record Schedule(int forks, int warmUps, int iterations, int millis) {}

  private final int rounds;
  private final int launches;

  Effort(int rounds, int launches) {
    this.rounds = rounds;
    this.launches = launches;
  }

  /** The most forks that any benchmark gets. */
  int rounds() {
    return rounds;
  }

  /** The fresh JVMs that each contender's cold start is measured in. */
  int launches() {
    return launches;
  }

  Schedule schedule(Work work, Contender contender) {
    return switch (this) {
      case SMOKE -> new Schedule(rounds, 0, 1, 50);
      case THOROUGH -> new Schedule(rounds, contender == Contender.SPRING ? 20 : 8, 5, 1_000);
      case DEFAULT ->
          switch (contender) {
            case SPRING -> new Schedule(1, 30, 3, 500);
            case SQUIRREL, KSTATEMACHINE -> new Schedule(1, 8, 3, 500);
            default -> {
              int forks = !contender.isPeer() || isCloseRival(work, contender) ? rounds : 1;
              yield switch (work) {
                // These two give the JIT many more methods to compile.
                case WIDE -> new Schedule(forks, 40, 3, 150);
                case ROLLBACK_SNAPSHOT -> new Schedule(1, 20, 3, 150);
                default -> new Schedule(forks, 5, 3, 150);
              };
            }
          };
    };
  }

  /** Whether a target against this peer is near enough for one fork to misjudge it. */
  private static boolean isCloseRival(Work work, Contender peer) {
    return switch (work) {
      case TICK, AGENTS, CREATE -> peer == Contender.GDX_AI;
      case NESTED -> peer == Contender.STATELESS4J;
      default -> false;
    };
  }

  /** Whether this run leaves out a case whose warm-up is long and on which no target rests. */
  boolean omits(Work work, Contender contender) {
    return this == DEFAULT
        && switch (contender) {
          case SPRING -> work == Work.DOOR_RECORD || work == Work.WIDE || work == Work.CREATE;
          case SQUIRREL, KSTATEMACHINE -> work == Work.DOOR_RECORD || work == Work.WIDE;
          default -> false;
        };
  }
}
