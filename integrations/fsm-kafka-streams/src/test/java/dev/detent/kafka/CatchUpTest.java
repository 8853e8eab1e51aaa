package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.runtime.store.Driver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.processor.PunctuationType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatchUpTest {
  private static final long YEAR = Duration.ofDays(365).toSeconds();

  static final class Pulse {
    long beats;
    long beatsAtPoke;
  }

  /** Beats once a minute after one poke, and once a second after two. */
  @StateMachine(
      initial = Heart.Still.class,
      events = Poke.class,
      context = Pulse.class,
      persistent = true)
  static final class Heart {
    @State(id = 1)
    @OnEvent(named = "POKE", to = Slow.class)
    static final class Still {}

    @State(id = 2)
    @OnEvent(named = "POKE", to = Fast.class)
    static final class Slow {
      @After(value = 60_000)
      void beat(Pulse pulse) {
        pulse.beats++;
      }
    }

    @State(id = 3)
    @SuppressWarnings("fsm:dead-end")
    static final class Fast {
      @After(value = 1000, repeat = true)
      void beat(Pulse pulse) {
        pulse.beats++;
      }

      @OnEvent(named = "POKE")
      void poke(Pulse pulse) {
        pulse.beatsAtPoke = pulse.beats;
      }
    }
  }

  @TempDir Path directory;

  private final KeyedMachines<String, HeartMachine.StateId, Poke, Pulse> hearts =
      KeyedMachines.of(
          "machines",
          Serdes.String(),
          Driver.of((Pulse pulse) -> HeartMachine.builder(pulse)),
          JsonCodec.of(HeartMachine.chart(), Poke.class, Pulse.class));

  private Rig<HeartMachine.StateId, Pulse> withAFastAndASlowHeart(Map<String, String> settings) {
    var rig = new Rig<>(hearts, Pulse::new, directory, 0, settings);
    rig.poke("fast", 0);
    rig.poke("fast", 0);
    rig.poke("slow", 0);
    return rig;
  }

  @Test
  void aMachineThatIsFarBehindTakesTurnsWithTheOthers() {
    hearts.checkTimers(Duration.ofSeconds(1), 3);
    try (var rig = withAFastAndASlowHeart(Map.of())) {
      rig.passSeconds(4500);
      assertThat(rig.context("fast").beats).isEqualTo(2000);
      assertThat(rig.context("slow").beats).isEqualTo(1);

      rig.passSeconds(1);
      assertThat(rig.context("fast").beats).isEqualTo(4501);
      assertThat(rig.entries()).hasSize(3);
    }
  }

  @Test
  void anEventWaitsForEveryTurnOfItsOwnMachine() {
    hearts.checkTimers(Duration.ofSeconds(1), 1);
    try (var rig = withAFastAndASlowHeart(Map.of())) {
      rig.passSeconds(4500);

      rig.poke("fast", 0);

      assertThat(rig.context("fast").beatsAtPoke).isEqualTo(4500);
      assertThat(rig.changes).isEqualTo(3 + 4500 + 1);
      assertThat(rig.entries()).hasSize(4);
    }
  }

  @Test
  void anEventThatWouldHoldThePartitionPastKafkasTimeoutIsADeadLetter() {
    var impatient =
        Map.of("processing.guarantee", "exactly_once_v2", "transaction.timeout.ms", "150");
    try (var rig = withAFastAndASlowHeart(impatient)) {
      rig.passSeconds(100 * YEAR);

      rig.poke("fast", 0);
      rig.passSeconds(1);

      assertThat(rig.dead).containsExactly("fast BEHIND");
      assertThat(rig.context("fast").beatsAtPoke).isEqualTo(0);
      assertThat(rig.context("slow").beats).isEqualTo(1);
    }
  }

  @Test
  void streamTimeFiresAllThatItPassesWhateverTheLimitOfACheck() {
    hearts.time(PunctuationType.STREAM_TIME).checkTimers(Duration.ofHours(1), 1);
    try (var rig = withAFastAndASlowHeart(Map.of())) {
      rig.poke("other", 0);

      rig.passStreamTime(2500);
      rig.poke("late", 70);

      assertThat(rig.context("fast").beats).isEqualTo(2500);
      for (String key : List.of("slow", "other", "late")) {
        assertThat(rig.context(key).beats).isEqualTo(1);
      }
    }
  }

  @Test
  void aFarFutureTimestampIsWorkedOffByTheChecksWhileRecordsGoOn() {
    hearts.time(PunctuationType.STREAM_TIME).checkTimers(Duration.ofSeconds(1), 2);
    try (var rig = withAFastAndASlowHeart(Map.of())) {
      rig.passStreamTime(100 * YEAR);
      long beats = rig.context("fast").beats;
      assertThat(beats).isAtMost(100_000);
      assertThat(rig.context("slow").beats).isEqualTo(1);

      rig.poke("next", 5);
      assertThat(rig.context("fast").beats).isEqualTo(beats);

      rig.passSeconds(1);
      assertThat(rig.context("fast").beats).isEqualTo(beats + 1000);
      assertThat(rig.context("next").beats).isEqualTo(1);
    }
  }
}
