package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Loans.START;
import static dev.detent.jackson.Loans.fixture;
import static dev.detent.jackson.Loans.minute;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.ParkingMachine.StateId;
import dev.detent.runtime.Step;
import dev.detent.runtime.store.CodecException;
import dev.detent.runtime.store.Driver;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeInStateTest {
  @StateMachine(initial = Parking.Parked.class, events = Parking.Event.class, persistent = true)
  static final class Parking {
    enum Event {
      LEAVE
    }

    @State(id = 1, timed = true)
    @OnEvent(named = "LEAVE", guard = "isFree", to = Gone.class)
    static final class Parked {
      boolean isFree(Step<Event> step) {
        return step.nanosIn(Parked.class) <= Duration.ofMinutes(30).toNanos();
      }
    }

    @State(id = 2, terminal = true)
    static final class Gone {}
  }

  private final Driver<StateId, Parking.Event, Void> driver =
      Driver.of((Void none) -> ParkingMachine.builder());
  private final JsonCodec<Parking.Event, Void> codec =
      JsonCodec.builder(ParkingMachine.chart(), Parking.Event.class, Void.class).build();
  private final String stored = fixture("time-in.json").strip();

  private boolean leavesFreeAt(String json, long minute) {
    return driver.fire(codec.decode(json), Parking.Event.LEAVE, minute(minute)).isFinished();
  }

  @Test
  void theFixtureIsWhatThisReleaseWrites() {
    var saved = driver.catchUp(driver.start(null, START).saved(), minute(20)).saved();

    assertThat(codec.encode(saved)).isEqualTo(stored);
  }

  @Test
  void theTimeCarriesOnFromTheFixture() {
    assertThat(leavesFreeAt(stored, 30)).isTrue();
    assertThat(leavesFreeAt(stored, 31)).isFalse();
  }

  @Test
  void aStateThatBecameTimedCountsFromItsLastSave() {
    String older = stored.replace("\"timeIn\":{\"1\":\"PT20M\"},", "");

    assertThat(leavesFreeAt(older, 50)).isTrue();
    assertThat(leavesFreeAt(older, 51)).isFalse();
  }

  @Test
  void thereIsNoKeyWithoutAnActiveTimedState() {
    var gone = driver.fire(codec.decode(stored), Parking.Event.LEAVE, minute(20)).saved();

    assertThat(codec.encode(gone)).doesNotContain("timeIn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[] | is not an object",
        "{\"-1\":\"PT1S\"} | is not keyed by state ids",
        "{\"1\":5} | is not a string",
        "{\"1\":\"-PT1S\"} | is not a duration of 0 to 292 years",
        "{\"1\":\"P200000D\"} | is not a duration of 0 to 292 years"
      })
  void aDamagedTimeIsRefusedWithItsPlace(String value, String complaint) {
    String damaged = stored.replace("{\"1\":\"PT20M\"}", value);

    var failure = assertThrows(CodecException.class, () -> codec.decode(damaged));

    assertThat(failure).hasMessageThat().containsMatch("at /timeIn.*" + complaint);
  }
}
