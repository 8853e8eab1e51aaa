package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Loans.START;
import static dev.detent.jackson.Loans.minute;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.Snapshot.Timer;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Saved;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Timers as an earlier release stored them, and what this one makes of them. */
class RedeployedTimersTest {
  private static final long FIVE_MINUTES = MINUTES.toNanos(5);

  @StateMachine(name = "OfferMachine", initial = Offer.Open.class, persistent = true)
  static final class Offer {
    @State(id = 1)
    @After(value = 60, unit = MINUTES, to = Extended.class)
    static final class Open {}

    @State(id = 2)
    @After(id = "expiry", value = 60, unit = MINUTES, to = Expired.class)
    static final class Extended {}

    @State(id = 3, terminal = true)
    static final class Expired {}
  }

  private final Driver<OfferMachine.StateId, Void, Void> driver =
      Driver.of((Void none) -> OfferMachine.builder());

  private static Saved<Void, Void> storedWith(Timer timer) {
    Snapshot<Void> snapshot = Snapshot.of("OfferMachine", List.of(timer.state()));
    return new Saved<>(snapshot.withTimers(List.of(timer)), null, START);
  }

  @Test
  void aTimerWithANewDelayKeepsItsDeadline() {
    var saved = storedWith(new Timer(1, "PT10M", "-> 2", FIVE_MINUTES));

    assertThat(driver.catchUp(saved, minute(1)).deadline()).hasValue(minute(5));
  }

  @Test
  void aTimerWithAnIdKeepsItsDeadlineWhateverChanges() {
    var saved = storedWith(new Timer(2, "PT10M", "/ remind #expiry", FIVE_MINUTES));

    assertThat(driver.catchUp(saved, minute(1)).deadline()).hasValue(minute(5));
  }

  @Test
  void aTimerThatOnlyGainedAnIdKeepsItsDeadline() {
    var saved = storedWith(new Timer(2, "PT1H", "-> 3", FIVE_MINUTES));

    assertThat(driver.catchUp(saved, minute(1)).deadline()).hasValue(minute(5));
  }

  @Test
  void aTimerThatGainedAnIdAndChangedIsRefused() {
    var saved = storedWith(new Timer(2, "PT10M", "-> 3", FIVE_MINUTES));

    assertThrows(SnapshotMismatchException.class, () -> driver.inspect(saved));
  }

  @Test
  void aSpentTimerWithANewTargetStartsAfresh() {
    var saved = storedWith(new Timer(1, "PT1H", "/ remind", Timer.SPENT));

    assertThat(driver.catchUp(saved, minute(1)).deadline()).hasValue(minute(61));
  }

  @Test
  void aRunningTimerThatIsGoneIsRefusedUnlessUnknownTimersAreKept() {
    var saved = storedWith(new Timer(1, "PT10M", "/ remind", FIVE_MINUTES));
    assertThrows(SnapshotMismatchException.class, () -> driver.inspect(saved));

    var offer = driver.keepingUnknownTimers().catchUp(saved, minute(1));

    assertThat(offer.deadline()).hasValue(minute(5));
    assertThat(offer.ownDeadline()).hasValue(minute(61));
    assertThat(offer.saved().snapshot().timers())
        .contains(new Timer(1, "PT10M", "/ remind", MINUTES.toNanos(4)));
  }
}
