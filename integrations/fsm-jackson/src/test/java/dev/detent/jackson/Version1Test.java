package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Loans.CODEC;
import static dev.detent.jackson.Loans.DRIVER;
import static dev.detent.jackson.Loans.PAYMENT;
import static dev.detent.jackson.Loans.fixture;
import static dev.detent.jackson.Loans.minute;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.detent.jackson.Loan.Note;
import dev.detent.jackson.Loan.Signal;
import dev.detent.jackson.LoanMachine.StateId;
import java.io.IOException;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** Every release must open the files in src/test/resources/v1. Never edit them. */
class Version1Test {
  @Test
  void aRunningMachineCarriesOnWithItsTimersStackHistoryAndDeferredEvents() {
    var saved = CODEC.decode(fixture("audited.json"));
    assertThat(DRIVER.inspect(saved).deadline()).hasValue(minute(120));

    var popped = DRIVER.catchUp(saved, minute(120));
    assertThat(popped.state()).isEqualTo(StateId.PAUSED);

    var resumed = DRIVER.fire(popped.saved(), Signal.RESUME, minute(121));
    assertThat(resumed.state()).isEqualTo(StateId.REPAYING);
    assertThat(resumed.context().borrower).isEqualTo("Zoë 李");
    assertThat(resumed.context().paid).isEqualTo(new BigDecimal("39.80"));
    assertThat(resumed.context().notes).containsExactly("hi");
    assertThat(resumed.context().reminders).isEqualTo(1);
  }

  @Test
  void aFinishedMachineStaysFinished() {
    var loan = DRIVER.inspect(CODEC.decode(fixture("settled.json")));

    assertThat(loan.isFinished()).isTrue();
    assertThat(loan.state()).isEqualTo(StateId.SETTLED);
  }

  @Test
  void aTimersIdAndACompletedStateOpenAndAreWrittenTheSame() {
    String stored = fixture("timer-id.json").strip();

    var saved = CODEC.decode(stored);

    assertThat(saved.snapshot().timers().get(0).id()).hasValue("audit");
    assertThat(saved.snapshot().completed()).containsExactly(1);
    assertThat(CODEC.encode(saved)).isEqualTo(stored);
  }

  @Test
  void eventsOpen() {
    assertThat(fixture("events.jsonl").lines().map(CODEC::decodeEvent))
        .containsExactly(PAYMENT, new Note("hi"), Signal.PAUSE)
        .inOrder();
  }

  @Test
  void thisReleaseStillWritesVersion1() throws IOException {
    ObjectMapper json = new ObjectMapper();

    assertThat(json.readTree(CODEC.encode(Loans.audited())))
        .isEqualTo(json.readTree(fixture("audited.json")));
  }
}
