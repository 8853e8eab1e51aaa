package dev.detent.benchmarks.regions;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import java.util.List;
import java.util.Optional;

/**
 * A fighter whose legs, arms and mind are regions. A stun leaves all three, and recovery brings
 * them back through history.
 *
 * <p>Spring Statemachine 4.0.2 has regions and history but cannot combine them like this: a history
 * remembers one state, so at most one region comes back.
 */
public final class RegionsWork {
  // The model of the walk: a bit for each region that is in its second state, and one for the stun.
  private static final int RUNNING = 1;
  private static final int SWORD = 2;
  private static final int ALERT = 4;
  private static final int STUNNED = 8;

  private RegionsWork() {}

  public static Trial trial(Contender contender, int length, Counters counters) {
    Cue[] events =
        Script.walk(0, List.of(Cue.values()), RegionsWork::after, length).toArray(Cue[]::new);
    Player player =
        switch (contender) {
          case SWITCH -> SwitchFighter.playing(counters, events);
          case DETENT -> detent(counters, events);
          case SQUIRREL -> SquirrelFighter.playing(counters, events);
          default -> throw contender.cannotExpress("regions with history");
        };
    return new Trial(player, counters, length);
  }

  private static Optional<Integer> after(int state, Cue cue) {
    int next =
        switch (cue) {
          case PACE -> state ^ RUNNING;
          case SWAP -> state ^ SWORD;
          case NOISE -> state ^ ALERT;
          case AMBUSH -> state | RUNNING | SWORD | ALERT;
          case STUN -> state | STUNNED;
          case RECOVER -> state & ~STUNNED;
        };
    return next == state || (next & state & STUNNED) != 0 ? Optional.empty() : Optional.of(next);
  }

  private static Player detent(Counters counters, Cue[] events) {
    FighterMachine fighter = FighterMachine.start(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        fighter.fire(events[i]);
      }
    };
  }
}
