package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.runtime.Chart;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Driver;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Machines with no context, whose states carry data, in two releases. */
@SuppressWarnings("SameNameButDifferent")
class DataStatesTest extends StoreFixture {
  enum Tap {
    TAP
  }

  @StateMachine(initial = OldMeter.Idle.class, events = Tap.class, persistent = true)
  static final class OldMeter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "TAP")
      Counting begin() {
        return new Counting(0);
      }
    }

    @State(id = 2, data = true)
    record Counting(int count) {
      @OnEvent(named = "TAP")
      @After(60_000)
      Counting next() {
        return new Counting(count + 1);
      }
    }
  }

  @StateMachine(initial = NewMeter.Idle.class, events = Tap.class, persistent = true)
  static final class NewMeter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "TAP")
      Counting begin() {
        return new Counting(0, "kWh");
      }
    }

    @State(id = 2, data = true)
    record Counting(int count, String unit) {
      @OnEvent(named = "TAP")
      @After(60_000)
      Counting next() {
        return new Counting(count + 1, unit);
      }
    }
  }

  private JdbcStore<NewMeterMachine.StateId, Tap, Void> newer;

  @BeforeEach
  void startCounting() {
    var driver = Driver.<NewMeterMachine.StateId, Tap, Void>of(none -> NewMeterMachine.builder());
    newer = release(driver, NewMeterMachine.chart()).open();
    newer.create("a", null);
    newer.fire("a", Tap.TAP);
  }

  private JdbcStore.Builder<OldMeterMachine.StateId, Tap, Void> olderRelease() {
    return release(Driver.of((Void none) -> OldMeterMachine.builder()), OldMeterMachine.chart());
  }

  /** Real releases give the generated class one name. A migration stands in for that. */
  private <S extends Enum<S> & StateKey> JdbcStore.Builder<S, Tap, Void> release(
      Driver<S, Tap, Void> driver, Chart chart) {
    return JdbcStore.builder(
            database.pool(),
            "meters",
            driver.withMigration(
                saved -> saved.withSnapshot(saved.snapshot().withMachine(chart.name()))),
            JsonCodec.of(chart, Tap.class, Void.class))
        .clock(clock);
  }

  private Optional<NewMeter.Counting> stored() {
    return newer.find("a").orElseThrow().data(NewMeter.Counting.class);
  }

  @Test
  void eventsAndTimersReplaceTheStoredData() {
    newer.fire("a", Tap.TAP);
    passMinutes(2);
    newer.fireDueTimers();

    assertThat(stored()).hasValue(new NewMeter.Counting(3, "kWh"));
  }

  @Test
  void aDataStateCannotBeAdopted() {
    assertThrows(IllegalArgumentException.class, () -> newer.adopt("b", null, 2));

    assertThat(newer.find("b")).isEmpty();
  }

  @Test
  void checkAllFindsDataThatNoLongerFits() {
    assertThat(olderRelease().open().checkAll().get("a")).contains("unit");
  }

  @Test
  void inARollingDeployTheOlderReleaseKeepsANewFieldOfDataThatItReplaces() {
    var older = olderRelease().rollingDeploys().open();

    older.fire("a", Tap.TAP);
    passMinutes(1);
    older.fireDueTimers();

    assertThat(stored()).hasValue(new NewMeter.Counting(2, "kWh"));
  }
}
