package dev.detent.examples.platformer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.detent.examples.platformer.Game.MOST_FRAMES_BACK;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.detent.examples.platformer.Hero.Input;
import dev.detent.inspector.Coverage;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RollbackTest {
  private static final int FRAMES = 6_000;
  private static final Input[] INPUTS = mashedButtons();

  private final HeroMachine hero = HeroMachine.start(new Body());
  private final Game game = new Game(hero);

  private static Input[] mashedButtons() {
    List<Input> buttons =
        List.of(Input.JUMP, Input.JUMP, Input.DASH, Input.ATTACK, Input.ATTACK, Input.HIT);
    SplittableRandom random = new SplittableRandom(1);
    Input[] inputs = new Input[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
      inputs[frame] = random.nextInt(14) == 0 ? buttons.get(random.nextInt(buttons.size())) : null;
    }
    return inputs;
  }

  @Test
  void replayingSevenFramesOnEveryFrameMakesNoDifference() {
    Coverage coverage = new Coverage(HeroMachine.chart());
    HeroMachine straight = HeroMachine.builder(new Body()).listener(coverage.listener()).start();
    Game straightGame = new Game(straight);

    for (int frame = 0; frame < FRAMES; frame++) {
      straightGame.play(INPUTS[frame]);
      playAndReplay(frame);

      assertWithMessage("frame %s", frame).that(all(hero)).isEqualTo(all(straight));
    }
    coverage.assertComplete();
  }

  @Test
  void inputsThatAllArriveSevenFramesLateEndInTheSameGame() {
    HeroMachine straight = HeroMachine.start(new Body());
    Game straightGame = new Game(straight);

    for (int frame = 0; frame < FRAMES + MOST_FRAMES_BACK - 1; frame++) {
      straightGame.play(frame < FRAMES ? INPUTS[frame] : null);
      game.play(null);
      if (frame + 1 >= MOST_FRAMES_BACK) {
        game.correct(MOST_FRAMES_BACK, INPUTS[frame + 1 - MOST_FRAMES_BACK]);
      }
    }

    assertThat(all(hero)).isEqualTo(all(straight));
    assertThat(hero.context().damageDealt).isGreaterThan(0);
  }

  @Test
  void replayingMakesNoGarbage() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The first pass warms up, and the JVM may allocate once in another as it compiles.
    for (int pass = 0; pass < 4; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < FRAMES; frame++) {
        playAndReplay(frame);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isEqualTo(0);
  }

  @Test
  void anInputThatIsTooLateIsRefused() {
    game.play(null);

    assertThrows(IllegalArgumentException.class, () -> game.correct(2, Input.JUMP));
  }

  private void playAndReplay(int frame) {
    game.play(INPUTS[frame]);
    int back = Math.min(MOST_FRAMES_BACK, frame + 1);
    game.correct(back, INPUTS[frame + 1 - back]);
  }

  private static List<Object> all(HeroMachine hero) {
    Body body = hero.context();
    return List.of(
        hero.snapshot(), body.distance, body.height, body.speed, body.climb, body.damageDealt);
  }
}
