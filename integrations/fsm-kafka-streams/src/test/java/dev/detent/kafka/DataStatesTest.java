package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.runtime.Chart;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Result;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Machines with no context, whose states carry data, in two releases. */
@SuppressWarnings("SameNameButDifferent")
class DataStatesTest {
  @StateMachine(initial = OldMeter.Idle.class, events = Poke.class, persistent = true)
  static final class OldMeter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "POKE")
      Counting begin() {
        return new Counting(0);
      }
    }

    @State(id = 2, data = true)
    record Counting(int count) {
      @OnEvent(named = "POKE")
      @After(60_000)
      Counting next() {
        return new Counting(count + 1);
      }
    }
  }

  @StateMachine(initial = NewMeter.Idle.class, events = Poke.class, persistent = true)
  static final class NewMeter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "POKE")
      Counting begin() {
        return new Counting(0, "kWh");
      }
    }

    @State(id = 2, data = true)
    record Counting(int count, String unit) {
      @OnEvent(named = "POKE")
      @After(60_000)
      Counting next() {
        return new Counting(count + 1, unit);
      }
    }
  }

  @TempDir Path directory;
  private Map<Bytes, byte[]> stored = Map.of();

  private final KeyedMachines<String, OldMeterMachine.StateId, Poke, Void> older =
      release(Driver.of((Void none) -> OldMeterMachine.builder()), OldMeterMachine.chart());
  private final KeyedMachines<String, NewMeterMachine.StateId, Poke, Void> newer =
      release(Driver.of((Void none) -> NewMeterMachine.builder()), NewMeterMachine.chart());

  /** Real releases share one class name; here a migration makes up for that. */
  private static <S extends Enum<S> & StateKey> KeyedMachines<String, S, Poke, Void> release(
      Driver<S, Poke, Void> driver, Chart chart) {
    return KeyedMachines.of(
        "machines",
        Serdes.String(),
        driver.withMigration(
            saved -> saved.withSnapshot(saved.snapshot().withMachine(chart.name()))),
        JsonCodec.of(chart, Poke.class, Void.class));
  }

  /** Pokes the machine at the given second, lets its timer fire once, and returns it. */
  private <S extends Enum<S> & StateKey> Result<S, Poke, Void> pokeAndWait(
      KeyedMachines<String, S, Poke, Void> release, long second) {
    try (var rig = new Rig<>(release, () -> null, directory, second, Map.of())) {
      stored.forEach(rig.store::put);
      rig.poke("a", second);
      rig.passSeconds(61);
      assertThat(rig.dead).isEmpty();
      stored = rig.entries();
      return release.find(rig.store, "a").orElseThrow();
    }
  }

  @Test
  void dataOutlastsRestartsAndAnOlderReleaseThatReplacesIt() {
    assertThat(pokeAndWait(newer, 0).data(NewMeter.Counting.class))
        .hasValue(new NewMeter.Counting(1, "kWh"));

    pokeAndWait(older.rollingDeploys(), 70);

    assertThat(pokeAndWait(newer, 140).data(NewMeter.Counting.class))
        .hasValue(new NewMeter.Counting(5, "kWh"));
  }
}
