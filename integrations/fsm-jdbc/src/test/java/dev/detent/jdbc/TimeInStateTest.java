package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.jdbc.ParkingMachine.StateId;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.runtime.Verdict;
import dev.detent.runtime.store.Driver;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Wall-clock time counts in a stored machine, with or without a timer and despite a fixed clock.
 */
class TimeInStateTest extends StoreFixture {
  enum Barrier {
    LEAVE
  }

  @StateMachine(
      initial = Parking.Free.class,
      events = Barrier.class,
      persistent = true,
      fixedClock = true)
  static final class Parking {
    @State(id = 1)
    @After(value = 10, unit = TimeUnit.MINUTES, to = Charged.class)
    static final class Free {}

    @State(id = 2, timed = true)
    static final class Charged {
      Verdict hasLasted(Step<Barrier> step) {
        return minutes(step) >= 5 ? Verdict.ALLOW : Verdict.refuse(minutes(step) + " minutes");
      }

      @OnEvent(named = "LEAVE", guard = "hasLasted")
      Billed bill(Step<Barrier> step) {
        return new Billed(minutes(step));
      }

      private static long minutes(Step<Barrier> step) {
        return Duration.ofNanos(step.nanosIn(Charged.class)).toMinutes();
      }
    }

    @State(id = 3, data = true, terminal = true)
    record Billed(long minutes) {}
  }

  private JdbcStore<StateId, Barrier, Void> cars;

  @BeforeEach
  void park() {
    cars =
        JdbcStore.builder(
                database.pool(),
                "cars",
                Driver.of((Void none) -> ParkingMachine.builder()),
                JsonCodec.of(ParkingMachine.chart(), Barrier.class, Void.class))
            .clock(clock)
            .open();
    cars.create("a", null);
  }

  @Test
  void aStateThatALateSweepEntersCountsFromTheDeadline() {
    passMinutes(13);
    assertThat(cars.fireDueTimers().saved()).isEqualTo(1);
    passMinutes(30);

    assertThat(cars.fire("a", Barrier.LEAVE).outcome()).isEqualTo(Outcome.HANDLED);

    assertThat(cars.find("a").orElseThrow().data(Parking.Billed.class))
        .hasValue(new Parking.Billed(33));
  }

  @Test
  void theTimeCarriesOnAcrossRefusedEvents() {
    passMinutes(12);
    assertThat(cars.fire("a", Barrier.LEAVE).refusal().orElseThrow().reasons())
        .containsExactly("2 minutes");
    passMinutes(2);
    assertThat(cars.fire("a", Barrier.LEAVE).refusal().orElseThrow().reasons())
        .containsExactly("4 minutes");
  }
}
