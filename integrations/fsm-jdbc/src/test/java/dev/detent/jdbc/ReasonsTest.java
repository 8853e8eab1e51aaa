package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.Step;
import dev.detent.runtime.Verdict;
import dev.detent.runtime.store.Driver;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ReasonsTest extends StoreFixture {
  static final class Bids {
    int checked;
  }

  @StateMachine(events = Lot.Event.class, context = Bids.class, persistent = true)
  @Allow("unused-event")
  static final class Lot {
    enum Event {
      BID,
      CLOSE
    }

    @State(id = 1)
    @OnEvent(named = "BID", guard = "isHighEnough")
    @Reject(named = "CLOSE", reason = "Too early")
    static final class Open {
      Verdict isHighEnough(Bids bids) {
        return Verdict.refuse("Too low at check " + ++bids.checked);
      }

      @After(value = 1, unit = TimeUnit.MINUTES)
      void tryToClose(Step<Event> step) {
        step.raise(Event.CLOSE);
      }
    }
  }

  private JdbcStore<LotMachine.StateId, Lot.Event, Bids> lots() {
    var lots =
        JdbcStore.builder(
                database.pool(),
                "lots",
                Driver.of((Bids bids) -> LotMachine.builder(bids)),
                JsonCodec.of(LotMachine.chart(), Lot.Event.class, Bids.class))
            .clock(clock)
            .open();
    lots.create("vase", new Bids());
    return lots;
  }

  @Test
  void theReceiptHasTheReasonsOfItsOwnEventAndNotOfOneThatATimerRaised() {
    var lots = lots();
    passMinutes(2);

    var receipt = lots.fire("vase", Lot.Event.BID);

    assertThat(receipt.refusal().orElseThrow().reasons()).containsExactly("Too low at check 1");
    assertThat(receipt.machine().context().checked).isEqualTo(1);
    assertThat(receipt.toString()).isEqualTo("REFUSED [Too low at check 1], now in OPEN");
  }

  @Test
  void aDuplicateHasOnlyTheOutcome() {
    var lots = lots();
    lots.fire("vase", Lot.Event.BID, "message-1");

    var receipt = lots.fire("vase", Lot.Event.BID, "message-1");

    assertThat(receipt.outcome()).isEqualTo(Outcome.REFUSED);
    assertThat(receipt.refusal()).isEmpty();
  }

  @Test
  void aMachineThatGivesNoReasonsStillNamesTheGuard() {
    create("ada");

    Refusal refusal = accounts.fire("ada", new Account.Deposit("")).refusal().orElseThrow();

    assertThat(refusal.transitions().get(0).transition().guard()).hasValue("hasReference");
    assertThat(accounts.fire("ada", new Account.Deposit("rent")).refusal()).isEmpty();
  }
}
