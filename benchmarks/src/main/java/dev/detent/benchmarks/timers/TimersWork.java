package dev.detent.benchmarks.timers;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import java.util.Random;

/**
 * A pedestrian crossing whose timers start, repeat, expire and are cancelled. One input is a frame
 * of 10 to 20 ms; one frame in eight also brings an event.
 */
public final class TimersWork {
  private final Counters counters;
  private final float[] seconds;
  private final boolean[] requested;

  private TimersWork(int length, Counters counters) {
    this.counters = counters;
    Random random = new Random(Script.SEED);
    seconds = new float[length];
    requested = new boolean[length];
    for (int i = 0; i < length; i++) {
      seconds[i] = (10 + random.nextInt(11)) / 1000f;
      requested[i] = random.nextInt(8) == 0;
    }
  }

  public static Trial trial(Contender contender, int length, Counters counters) {
    TimersWork work = new TimersWork(length, counters);
    Player player =
        switch (contender) {
          case SWITCH -> work.byHand();
          case DETENT -> work.detent();
          default -> throw contender.cannotExpress("timers on the caller's clock");
        };
    return new Trial(player, work.counters, length);
  }

  private Player byHand() {
    SwitchCrossing crossing = new SwitchCrossing(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        crossing.update(seconds[i]);
        if (requested[i]) {
          crossing.request();
        }
      }
    };
  }

  private Player detent() {
    CrossingMachine crossing = CrossingMachine.start(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        crossing.update(seconds[i]);
        if (requested[i]) {
          crossing.fire(Crossing.Request.CROSS);
        }
      }
    };
  }
}
