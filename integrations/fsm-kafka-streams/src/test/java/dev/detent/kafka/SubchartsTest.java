package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.runtime.store.Driver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubchartsTest {
  @Subchart(initial = Meter.Idle.class)
  static final class Meter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "POKE")
      Counting begin() {
        return new Counting(0);
      }
    }

    @State(id = 2, data = true)
    record Counting(int count) {
      @After(delay = "interval")
      Counting next() {
        return new Counting(count + 1);
      }
    }
  }

  @StateMachine(parallel = true, events = Poke.class, persistent = true)
  static final class House {
    @State(id = 1)
    @Include(value = Meter.class, idOffset = 10)
    static final class Gas {
      Duration interval() {
        return Duration.ofSeconds(60);
      }
    }

    @State(id = 2)
    @Include(value = Meter.class, idOffset = 20)
    static final class Water {
      Duration interval() {
        return Duration.ofSeconds(25);
      }
    }
  }

  @Test
  void eachCopyKeepsItsOwnDataAndTimer(@TempDir Path directory) {
    var houses =
        KeyedMachines.of(
            "machines",
            Serdes.String(),
            Driver.of((Void none) -> HouseMachine.builder()),
            JsonCodec.of(HouseMachine.chart(), Poke.class, Void.class));

    try (var rig = new Rig<>(houses, () -> null, directory, 0, Map.of())) {
      rig.poke("a", 0);
      rig.passSeconds(61);
      rig.passSeconds(60);

      assertThat(houses.find(rig.store, "a").orElseThrow().saved().snapshot().data())
          .containsExactly(12, new Meter.Counting(2), 22, new Meter.Counting(4));
    }
  }
}
