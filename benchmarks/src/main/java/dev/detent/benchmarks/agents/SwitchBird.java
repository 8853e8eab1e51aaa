package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/** The bird by hand. A region's field outlives a perch, so history is free. */
final class SwitchBird extends Body implements Actor {
  private static final int FLYING = 1;
  private static final int FLAPPING = 2;
  private static final int GLIDING = 3;
  private static final int QUIET = 4;
  private static final int SINGING = 5;
  private static final int PERCHED = 6;

  private boolean perched;
  private int wings = FLAPPING;
  private int voice = QUIET;

  SwitchBird(Counters counters) {
    super(counters);
    takeOff();
  }

  @Override
  public void update(float seconds, long nanos) {
    if (perched) {
      recover(4 * seconds);
      if (isFresh()) {
        end(PERCHED);
        perched = false;
        takeOff();
      }
      return;
    }
    recover(-seconds);
    move(wings == FLAPPING ? 2 * seconds : -seconds);
    inhale(voice == QUIET ? seconds : -3 * seconds);
    boolean wingsChange = wings == FLAPPING ? isHigh() : isLow();
    boolean voiceChanges = voice == QUIET ? hasBreath() : needsBreath();
    if (wingsChange || voiceChanges) {
      change(wingsChange, voiceChanges);
    } else if (isTired()) {
      end(voice);
      end(wings);
      end(FLYING);
      perched = true;
      begin(PERCHED);
    }
  }

  private void change(boolean wingsChange, boolean voiceChanges) {
    if (voiceChanges) {
      end(voice);
    }
    if (wingsChange) {
      end(wings);
      wings = wings == FLAPPING ? GLIDING : FLAPPING;
      begin(wings);
    }
    if (voiceChanges) {
      voice = voice == QUIET ? SINGING : QUIET;
      begin(voice);
    }
  }

  private void takeOff() {
    begin(FLYING);
    begin(wings);
    begin(voice);
  }
}
