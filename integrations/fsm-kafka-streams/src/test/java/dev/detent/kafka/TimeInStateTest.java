package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.runtime.Step;
import dev.detent.runtime.store.Driver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeInStateTest {
  @StateMachine(
      initial = Kiln.Cold.class,
      events = Poke.class,
      persistent = true,
      fixedClock = true)
  static final class Kiln {
    @State(id = 1)
    @OnEvent(named = "POKE", to = Heating.class)
    static final class Cold {}

    @State(id = 2)
    @After(value = 10_000, to = Firing.class)
    static final class Heating {}

    @State(id = 3, timed = true)
    static final class Firing {
      @OnEvent(named = "POKE")
      Fired open(Step<Poke> step) {
        return new Fired(Duration.ofNanos(step.nanosIn(Firing.class)).toSeconds());
      }
    }

    @State(id = 4, data = true)
    @OnEvent(named = "POKE", to = Cold.class)
    record Fired(long seconds) {}
  }

  @Test
  void aFixedClockFollowsTheStreamAndTheTimeCountsFromTheDeadline(@TempDir Path directory) {
    var kilns =
        KeyedMachines.of(
            "machines",
            Serdes.String(),
            Driver.of((Void none) -> KilnMachine.builder()),
            JsonCodec.of(KilnMachine.chart(), Poke.class, Void.class));

    try (var rig = new Rig<>(kilns, () -> null, directory, 0, Map.of())) {
      rig.poke("a", 0);
      rig.passSeconds(13);
      assertThat(kilns.find(rig.store, "a").orElseThrow().state())
          .isEqualTo(KilnMachine.StateId.FIRING);

      rig.passSeconds(30);
      rig.poke("a", 43);

      assertThat(kilns.find(rig.store, "a").orElseThrow().data(Kiln.Fired.class))
          .hasValue(new Kiln.Fired(33));
    }
  }
}
