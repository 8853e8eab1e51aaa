package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.tests.behaviour.KettleMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@SuppressWarnings("fsm:unused-event")
class TimerTest {
  static final class Dial {
    Duration warmth = ofSeconds(60);
  }

  @StateMachine(
      initial = Kettle.Heating.class,
      events = Signal.class,
      context = Log.class,
      services = Dial.class)
  @OnEvent(named = "GO", to = Kettle.Heating.class)
  @OnEvent(named = "BACK", to = Kettle.Off.class)
  static final class Kettle {
    @State(id = 1)
    static final class Heating {
      @After(value = 4, unit = SECONDS, repeat = true)
      void blink(Log log) {
        log.add("blink");
      }

      @After(value = 5, unit = SECONDS, guard = "ready")
      void hum(Log log) {
        log.add("hum");
      }

      @After(value = 12, unit = SECONDS, to = Warm.class, order = 1)
      void boil(Log log) {
        log.add("boil");
      }
    }

    @State(id = 2)
    static final class Warm {
      Duration warmth(Dial dial) {
        return dial.warmth;
      }

      @After(delay = "warmth", to = Off.class)
      void cool(Log log) {
        log.add("cool");
      }
    }

    @State(id = 3)
    static final class Off {}
  }

  private final Log log = new Log();
  private final Dial dial = new Dial();
  private final KettleMachine kettle = KettleMachine.start(log, dial);

  @Test
  void timersFireByDeadlineThenByOrderEachAtItsOwnTime() {
    log.setReady(true);

    kettle.advance(ofSeconds(20));

    assertThat(log.take()).containsExactly("blink", "hum", "blink", "blink", "boil").inOrder();
    assertThat(kettle.nextTimeout()).hasValue(ofSeconds(52));
  }

  @Test
  void oneLongAdvanceEqualsManyShortOnes() {
    Log shortSteps = new Log();
    KettleMachine other = KettleMachine.start(shortSteps, dial);

    kettle.advance(ofSeconds(70));
    for (int i = 0; i < 100; i++) {
      other.advanceNanos(700_000_000);
    }

    assertThat(shortSteps.take()).isEqualTo(log.take());
    assertThat(other.nanosToNextTimeout()).isEqualTo(kettle.nanosToNextTimeout());
  }

  @Test
  void timerLeftAndReenteredCountsFromTheNewEntry() {
    kettle.advance(ofSeconds(11));
    kettle.fire(BACK);
    kettle.fire(GO);

    kettle.advance(ofSeconds(12).minusNanos(1));
    assertThat(kettle.state()).isEqualTo(StateId.HEATING);
    kettle.advanceNanos(1);
    assertThat(kettle.state()).isEqualTo(StateId.WARM);
  }

  @Test
  void exitCancelsTimers() {
    kettle.fire(BACK);

    assertThat(kettle.nextTimeout()).isEmpty();
    assertThat(kettle.nanosToNextTimeout()).isEqualTo(-1);
  }

  @Test
  void timerWhoseGuardIsFalseIsSpent() {
    kettle.advance(ofSeconds(5));
    log.setReady(true);

    kettle.advance(ofSeconds(6));

    assertThat(log.take()).containsExactly("blink", "blink");
  }

  @Test
  void delayIsComputedAtEachEntry() {
    dial.warmth = ofSeconds(7);

    kettle.advance(ofSeconds(12));

    assertThat(kettle.nextTimeout()).hasValue(ofSeconds(7));
  }

  @Test
  void negativeDelayFailsTheEntry() {
    dial.warmth = ofSeconds(-1);

    assertThrows(IllegalArgumentException.class, () -> kettle.advance(ofSeconds(12)));

    assertThat(kettle.state()).isEqualTo(StateId.HEATING);
  }

  @Test
  void failedTimerStaysDueWithTheClockAtItsDeadline() {
    log.failAt("boil");

    assertThrows(ArithmeticException.class, () -> kettle.advance(ofSeconds(30)));
    assertThat(kettle.nextTimeout()).hasValue(Duration.ZERO);

    kettle.advance(Duration.ZERO);
    assertThat(kettle.nextTimeout()).hasValue(ofSeconds(60));
  }

  @Test
  void clockNeverOverflows() {
    for (int i = 0; i < 3; i++) {
      kettle.advanceNanos(Long.MAX_VALUE);
      assertThat(kettle.state()).isEqualTo(StateId.OFF);
      kettle.fire(GO);
      assertThat(kettle.nextTimeout()).hasValue(ofSeconds(4));
    }
  }

  @Test
  void timersKeepTheirTimesAcrossTheEndOfTheClock() {
    kettle.advanceNanos(Long.MAX_VALUE - ofSeconds(6).toNanos());
    kettle.fire(GO);
    log.take();

    kettle.advance(ofSeconds(5));
    kettle.advance(ofSeconds(4));

    assertThat(log.take()).containsExactly("blink", "blink");
    assertThat(kettle.nextTimeout()).hasValue(ofSeconds(3));
  }

  @Test
  void delayOfCenturiesDoesNotFireEarly() {
    dial.warmth = Duration.ofDays(365_000);

    kettle.advance(Duration.ofDays(36_500));

    assertThat(kettle.state()).isEqualTo(StateId.WARM);
  }
}
