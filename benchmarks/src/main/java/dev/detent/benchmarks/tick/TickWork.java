package dev.detent.benchmarks.tick;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import java.util.Arrays;
import java.util.Random;

/** Agents that patrol, chase and attack, each at its own pace. One input is one agent's tick. */
public final class TickWork {
  private static final int AGENTS = 10_000;

  private final Counters counters;
  private final Random random = new Random(Script.SEED);

  /** Not a constant, so that the JIT cannot fold it, as it could not in a game. */
  private float frameSeconds;

  private TickWork(Counters counters) {
    this.counters = counters;
  }

  public static Trial trial(Contender contender, Counters counters) {
    TickWork work = new TickWork(counters);
    work.frameSeconds = 1 / 60f;
    Player player =
        switch (contender) {
          case SWITCH -> work.byHand();
          case DETENT -> work.detent();
          case GDX_AI -> work.gdxAi();
          default -> throw contender.cannotExpress("a tick");
        };
    return new Trial(player, work.counters, AGENTS);
  }

  private float distance() {
    return 3 + 27 * random.nextFloat();
  }

  private Player byHand() {
    SwitchEnemy[] agents = new SwitchEnemy[AGENTS];
    Arrays.setAll(agents, i -> new SwitchEnemy(counters, distance(), distance()));
    return (from, to) -> {
      float seconds = frameSeconds;
      for (int i = from; i < to; i++) {
        agents[i].update(seconds);
      }
    };
  }

  private Player detent() {
    EnemyMachine[] agents = new EnemyMachine[AGENTS];
    Arrays.setAll(agents, i -> EnemyMachine.start(new Body(counters, distance(), distance())));
    return (from, to) -> {
      float seconds = frameSeconds;
      for (int i = from; i < to; i++) {
        agents[i].update(seconds);
      }
    };
  }

  private Player gdxAi() {
    GdxEnemy[] agents = new GdxEnemy[AGENTS];
    Arrays.setAll(agents, i -> new GdxEnemy(counters, distance(), distance()));
    return (from, to) -> {
      float seconds = frameSeconds;
      for (int i = from; i < to; i++) {
        agents[i].update(seconds);
      }
    };
  }
}
