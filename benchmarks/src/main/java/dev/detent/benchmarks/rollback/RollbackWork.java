package dev.detent.benchmarks.rollback;

import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import dev.detent.runtime.MachineCheckpoint;
import java.util.Arrays;
import java.util.Random;

/**
 * One input saves a hero, and makes a copy carry on from there. The heroes are at different moments
 * of a game, so each load changes the copy. The counters get the state that the copy is then in.
 */
public final class RollbackWork {
  private static final int MOMENTS = 16;

  private final HeroMachine[] heroes = new HeroMachine[MOMENTS];
  private HeroMachine copy = HeroMachine.start();

  private RollbackWork() {
    Random random = new Random(Script.SEED);
    Hero.Input[] inputs = Hero.Input.values();
    Arrays.setAll(heroes, i -> HeroMachine.start());
    for (HeroMachine hero : heroes) {
      for (int move = 0; move < 20; move++) {
        hero.fire(inputs[random.nextInt(inputs.length)]);
        hero.update(0.2f * random.nextFloat());
      }
    }
  }

  public static Trial withCheckpoints(Counters counters, int length) {
    return new Trial(new RollbackWork().checkpoints(counters), counters, length);
  }

  public static Trial withSnapshots(Counters counters, int length) {
    return new Trial(new RollbackWork().snapshots(counters), counters, length);
  }

  private Player checkpoints(Counters counters) {
    MachineCheckpoint<Hero.Input> checkpoint = copy.newCheckpoint();
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        heroes[i % MOMENTS].saveTo(checkpoint);
        copy.loadFrom(checkpoint);
        counters.enter(copy.state().id());
      }
    };
  }

  private Player snapshots(Counters counters) {
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        copy = HeroMachine.builder().restore(heroes[i % MOMENTS].snapshot());
        counters.enter(copy.state().id());
      }
    };
  }
}
