package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.jdbc.ShipmentMachine.StateId;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Taken;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OnErrorTest extends StoreFixture {
  enum Order {
    SHIP
  }

  /** It fails in an entry hook, when the listeners have already heard of the transition. */
  @StateMachine(
      initial = Shipment.Packed.class,
      events = Order.class,
      context = Tries.class,
      persistent = true)
  static final class Shipment {
    @State(id = 1)
    @OnEvent(named = "SHIP", to = Shipped.class)
    @After(value = 60_000, to = Shipped.class)
    @OnError(value = IOException.class, to = Held.class)
    static final class Packed {}

    @State(id = 2, terminal = true)
    static final class Shipped {
      @OnEnter
      void book(Tries tries) throws IOException {
        tries.count++;
        throw new IOException("no courier");
      }
    }

    @State(id = 3)
    @OnEvent(named = "SHIP", to = Packed.class)
    static final class Held {}
  }

  static final class Tries {
    public int count;
  }

  private final Driver<StateId, Order, Tries> shipping =
      Driver.of((Tries tries) -> ShipmentMachine.builder(tries));
  private JdbcStore<StateId, Order, Tries> shipments;

  @BeforeEach
  void pack() {
    var codec = JsonCodec.of(ShipmentMachine.chart(), Order.class, Tries.class);
    shipments =
        JdbcStore.builder(database.pool(), "shipments", shipping, codec).clock(clock).open();
    shipments.create("a", new Tries());
  }

  @Test
  void theErrorStepIsCommittedWithTheContextAsTheFailedCodeLeftIt() {
    assertThat(shipments.fire("a", Order.SHIP).outcome()).isEqualTo(Outcome.HANDLED);

    assertThat(shipments.find("a").orElseThrow().state()).isEqualTo(StateId.HELD);
    assertThat(shipments.find("a").orElseThrow().context().count).isEqualTo(1);
  }

  @Test
  void aTimerThatFailsNoLongerHoldsUpEvents() {
    passMinutes(2);

    shipments.fire("a", Order.SHIP);

    assertThat(shipments.find("a").orElseThrow().state()).isEqualTo(StateId.PACKED);
    assertThat(shipments.nextDeadline()).hasValue(now.plusSeconds(60));
  }

  @Test
  void aSweepSavesTheErrorStep() {
    passMinutes(2);

    assertThat(shipments.fireDueTimers().saved()).isEqualTo(1);

    assertThat(shipments.find("a").orElseThrow().state()).isEqualTo(StateId.HELD);
    assertThat(shipments.nextDeadline()).isEmpty();
  }

  @Test
  void theResultLeavesOutTheUndoneStep() {
    var result = shipping.fire(shipping.start(new Tries(), now).saved(), Order.SHIP, now);

    assertThat(result.transitions().stream().map(Taken::to).toList()).containsExactly(StateId.HELD);
    assertThat(result.dropped()).containsExactly(Order.SHIP);
  }

  @StateMachine(initial = Retry.Trying.class, events = Order.class, persistent = true)
  static final class Retry {
    @State(id = 1)
    @OnError
    static final class Trying {
      @OnEvent(named = "SHIP", to = Trying.class)
      @SuppressWarnings("DoNotCallSuggester") // The machine calls it.
      void ship() throws IOException {
        throw new IOException("no courier");
      }
    }
  }

  @Test
  void anUndoneExitKeepsTheTimersOfAnotherRelease() {
    var driver = Driver.of((Void none) -> RetryMachine.builder()).keepingUnknownTimers();
    var started = driver.start(null, now).saved();
    var unknown = new Snapshot.Timer(1, "PT1M", "-> 9", 5_000_000_000L);
    var saved = started.withSnapshot(started.snapshot().withTimers(List.of(unknown)));

    assertThat(driver.fire(saved, Order.SHIP, now).saved().snapshot().timers())
        .containsExactly(unknown);
  }
}
