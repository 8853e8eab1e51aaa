package dev.detent.examples.platformer;

import dev.detent.examples.platformer.Hero.Input;
import dev.detent.examples.platformer.HeroMachine.StateId;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A scripted player makes each move once, and then a jump arrives late over the network. */
public final class PlatformerDemo {
  private static final int FRAMES = 260;
  private static final Map<Integer, Input> SCRIPT =
      Map.of(
          63, Input.JUMP,
          105, Input.JUMP,
          125, Input.DASH,
          150, Input.ATTACK,
          168, Input.ATTACK,
          180, Input.HIT);

  public static void run(HeroMachine hero, PrintStream out) {
    Game game = new Game(hero);
    List<StateId> shown = List.of();
    for (int frame = 0; frame < FRAMES; frame++) {
      Input input = SCRIPT.get(frame);
      game.play(input);
      if (input != null || !leaves(hero).equals(shown)) {
        shown = leaves(hero);
        out.printf(
            "frame %3d  %-6s  %s%s%n", frame, input == null ? "" : input, shown, cooldown(hero));
      }
    }
    game.correct(5, Input.JUMP);
    out.printf("a JUMP arrives 5 frames late: %s%n", leaves(hero));
  }

  private static String cooldown(HeroMachine hero) {
    long nanos = hero.nanosLeft(StateId.COOLING_DOWN);
    return nanos < 0 ? "" : ", dash in " + nanos / 1_000_000 + " ms";
  }

  private static List<StateId> leaves(HeroMachine hero) {
    return Arrays.stream(hero.activeIds()).mapToObj(StateId::ofId).toList();
  }

  private PlatformerDemo() {}
}
