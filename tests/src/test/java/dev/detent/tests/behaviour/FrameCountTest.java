package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.tests.random.Ticks;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameCountTest {
  @StateMachine(initial = Fuse.Burning.class)
  static final class Fuse {
    @State(id = 1)
    @After(value = 1, unit = SECONDS, to = Burnt.class)
    static final class Burning {}

    @State(id = 2, terminal = true)
    static final class Burnt {}
  }

  @StateMachine
  static final class Eon {
    @State(id = 1)
    @After(value = Long.MAX_VALUE, unit = NANOSECONDS, repeat = true)
    static final class Waiting {}
  }

  @Test
  void aSecondEndsOnTheLastOfItsFramesAtEveryRate() {
    for (int rate = 1; rate <= 1000; rate++) {
      FuseMachine fuse = FuseMachine.start();
      int frames = 0;
      while (!fuse.isFinished()) {
        fuse.update(1f / rate);
        frames++;
      }
      assertWithMessage("frames").that(frames).isEqualTo(rate);
    }
  }

  @Test
  void aDecimalFractionIsTheTimeThatItSpells() {
    assertThat(nanosOf(0.7f)).isEqualTo(700_000_000L);
    assertThat(nanosOf(0.000001f)).isEqualTo(1_000L);
    assertThat(nanosOf(0f)).isEqualTo(0L);
  }

  @Test
  void anyTickIsAsLongAsExactArithmeticSays() {
    Random random = new Random(7);
    for (int i = 0; i < 20_000; i++) {
      float seconds = Math.scalb(random.nextFloat(), random.nextInt(70) - 40);
      assertWithMessage("%s", seconds).that(nanosOf(seconds)).isEqualTo(Ticks.nanos(seconds));
    }
  }

  @Test
  void theLongestDelayIsExactHoweverLongTheMachineHasRun() {
    EonMachine eon = EonMachine.start();

    eon.advanceNanos(Long.MAX_VALUE - 1);
    eon.advanceNanos(Long.MAX_VALUE - 1);

    assertThat(eon.nanosToNextTimeout()).isEqualTo(2);
  }

  private static long nanosOf(float seconds) {
    EonMachine eon = EonMachine.start();
    eon.update(seconds);
    return Long.MAX_VALUE - eon.nanosToNextTimeout();
  }
}
