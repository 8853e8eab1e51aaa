package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Loans.CODEC;
import static dev.detent.jackson.Loans.DRIVER;
import static dev.detent.jackson.Loans.PAYMENT;
import static dev.detent.jackson.Loans.START;
import static dev.detent.jackson.Loans.minute;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.jackson.Loan.Dossier;
import dev.detent.jackson.Loan.Event;
import dev.detent.jackson.Loan.Note;
import dev.detent.jackson.Loan.Signal;
import dev.detent.jackson.LoanMachine.StateId;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Saved;
import dev.detent.runtime.store.Taken;
import dev.detent.runtime.store.TimerFailedException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Here and not in fsm-runtime, which is built before the processor. */
class DriverTest {
  @Test
  void aMachineCanBeSavedWithoutAStore() {
    Instant now = START;
    var driver = Driver.of((Dossier dossier) -> LoanMachine.builder(dossier));
    var codec = JsonCodec.of(LoanMachine.chart(), Event.class, Dossier.class);

    String json = codec.encode(driver.start(new Dossier(), now).saved());
    var loan = driver.fire(codec.decode(json), Signal.APPROVE, now);
    json = codec.encode(loan.saved());

    assertThat(json).contains("\"active\":[4]");
    assertThat(loan.outcome()).hasValue(Outcome.HANDLED);
  }

  @Test
  void overdueTimersFireBeforeTheEventEachAtItsDeadline() {
    var loan = DRIVER.fire(Loans.after(Signal.PAUSE, Signal.AUDIT), Signal.RESUME, minute(500));

    assertThat(loan.transitions().stream().map(Taken::to))
        .containsExactly(StateId.AUDITED, StateId.PAUSED, StateId.APPLIED)
        .inOrder();
    assertThat(loan.transitions().stream().map(Taken::at))
        .containsExactly(minute(10), minute(120), minute(500))
        .inOrder();
  }

  @Test
  void turnsAddUpToOneCallAndTheEventWaitsForTheLast() {
    var whole = DRIVER.fire(Loans.after(Signal.PAUSE, Signal.AUDIT), Signal.RESUME, minute(500));

    var first = DRIVER.fire(Loans.after(Signal.PAUSE, Signal.AUDIT), Signal.RESUME, minute(500), 1);
    var second = DRIVER.fire(first.saved(), Signal.RESUME, minute(500), 1);

    assertThat(first.isBehind()).isTrue();
    assertThat(first.outcome()).isEmpty();
    assertThat(first.saved().clock()).isEqualTo(minute(10));
    assertThat(first.deadline()).hasValue(minute(120));
    assertThat(first.transitions()).isEqualTo(whole.transitions().subList(0, 1));
    assertThat(second.isBehind()).isFalse();
    assertThat(second.transitions()).isEqualTo(whole.transitions().subList(1, 3));
    assertThat(CODEC.encode(second.saved())).isEqualTo(CODEC.encode(whole.saved()));
  }

  @Test
  void aTurnOfNoLengthIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> DRIVER.catchUp(Loans.audited(), START, 0));
  }

  @Test
  void aClockThatStepsBackMovesNoDeadline() {
    var saved = Loans.audited();
    for (int i = 0; i < 10; i++) {
      saved = DRIVER.catchUp(DRIVER.catchUp(saved, minute(0)).saved(), minute(60)).saved();
    }

    var loan = DRIVER.catchUp(saved, minute(0));

    assertThat(loan.saved().clock()).isEqualTo(minute(60));
    assertThat(loan.deadline()).hasValue(minute(120));
  }

  @Test
  void centuriesOfDowntimeDoNotOverflow() {
    var loan = DRIVER.catchUp(Loans.audited(), Instant.parse("3026-01-01T00:00:00Z"));

    assertThat(loan.state()).isEqualTo(StateId.PAUSED);
    assertThat(loan.outcome()).isEmpty();
  }

  @Test
  void aDeferredEventThatNothingWantsIsListed() {
    var loan = DRIVER.fire(Loans.after(Signal.PAUSE, PAYMENT), Signal.RESUME, START);

    assertThat(loan.dropped()).containsExactly(PAYMENT);
  }

  @Test
  void aTimersFailureIsToldApartFromTheEvents() {
    RuntimeException failure = new IllegalStateException("no exit");
    MachineListener<StateId, Event> failing =
        new MachineListener<>() {
          @Override
          public void onExit(StateId state) {
            throw failure;
          }
        };
    var driver = Driver.of((Dossier dossier) -> LoanMachine.builder(dossier).listener(failing));

    var ofTimer =
        assertThrows(
            TimerFailedException.class, () -> driver.fire(Loans.audited(), PAYMENT, minute(500)));
    var ofEvent =
        assertThrows(RuntimeException.class, () -> driver.fire(Loans.after(), Signal.PAUSE, START));

    assertThat(ofTimer).hasCauseThat().isSameInstanceAs(failure);
    assertThat(ofTimer).hasMessageThat().contains("due at " + minute(120));
    assertThat(ofEvent).isSameInstanceAs(failure);
  }

  @Test
  void goingThroughJsonAtEveryStepEqualsNeverStopping() {
    List<Event> events = new ArrayList<>(List.of(Signal.values()));
    events.addAll(List.of(PAYMENT, new Note("a"), Signal.PAUSE, Signal.AUDIT));
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      LoanMachine live = LoanMachine.start(new Dossier());
      Instant now = START;
      String json = CODEC.encode(Loans.after());
      for (int step = 0; step < 30; step++) {
        Duration elapsed = Duration.ofNanos(random.nextLong(Duration.ofHours(1).toNanos()));
        Event event = events.get(random.nextInt(events.size()));
        now = now.plus(elapsed);
        live.advance(elapsed);

        var stored = DRIVER.fire(CODEC.decode(json), event, now);
        json = CODEC.encode(stored.saved());

        assertThat(stored.outcome()).hasValue(live.fire(event));
        assertThat(json).isEqualTo(CODEC.encode(new Saved<>(live.snapshot(), live.context(), now)));
      }
    }
  }
}
