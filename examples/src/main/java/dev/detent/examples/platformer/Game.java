package dev.detent.examples.platformer;

import dev.detent.examples.platformer.Hero.Input;
import dev.detent.runtime.MachineCheckpoint;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the hero frame by frame, and can go back a few frames when an input arrives late. */
final class Game {
  static final int MOST_FRAMES_BACK = 7;
  private static final float FRAME_SECONDS = 1f / 60;

  /** How things stood at the start of a frame, and what was pressed in it. */
  private static final class Frame {
    final MachineCheckpoint<Input> checkpoint;
    final Body body = new Body();
    @Nullable Input input;

    Frame(HeroMachine hero) {
      checkpoint = hero.newCheckpoint();
    }
  }

  private final HeroMachine hero;
  private final Frame[] recent;
  private int played;

  Game(HeroMachine hero) {
    this.hero = hero;
    recent = Stream.generate(() -> new Frame(hero)).limit(MOST_FRAMES_BACK).toArray(Frame[]::new);
  }

  void play(@Nullable Input input) {
    Frame frame = recent[played++ % recent.length];
    hero.saveTo(frame.checkpoint);
    frame.body.copyFrom(hero.context());
    frame.input = input;

    if (input != null) {
      hero.fire(input);
    }
    hero.fixedUpdate(FRAME_SECONDS);
  }

  /** Puts right what was pressed some frames ago, and plays the frames since then again. */
  void correct(int framesBack, @Nullable Input input) {
    if (framesBack < 1 || framesBack > Math.min(played, recent.length)) {
      throw new IllegalArgumentException("There is no checkpoint " + framesBack + " frames back");
    }
    int present = played;
    played -= framesBack;
    Frame frame = recent[played % recent.length];
    hero.loadFrom(frame.checkpoint);
    hero.context().copyFrom(frame.body);

    frame.input = input;
    while (played < present) {
      play(recent[played % recent.length].input);
    }
  }
}
