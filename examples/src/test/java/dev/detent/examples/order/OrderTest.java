package dev.detent.examples.order;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.examples.order.Order.Cancel;
import dev.detent.examples.order.Order.ChangeAddress;
import dev.detent.examples.order.Order.Deliver;
import dev.detent.examples.order.Order.FinishPacking;
import dev.detent.examples.order.Order.Pay;
import dev.detent.examples.order.Order.Ship;
import dev.detent.examples.order.Order.StartPacking;
import dev.detent.examples.order.OrderMachine.StateId;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OrderTest {
  private final Purchase purchase = new Purchase(4200, "1 Mill Lane");
  private final OrderMachine order = OrderMachine.start(purchase);

  private void pack() {
    order.fireOrThrow(new StartPacking());
    order.fireOrThrow(new FinishPacking());
  }

  @Test
  void aPackedOrderWaitsForItsPayment() {
    pack();
    assertThat(order.fire(new Ship("T1"))).isEqualTo(Outcome.UNHANDLED);

    order.fire(new Pay(4200));

    assertThat(order.state()).isEqualTo(StateId.READY_TO_SHIP);
  }

  @Test
  void theWrongAmountIsRefused() {
    assertThat(order.fire(new Pay(4199))).isEqualTo(Outcome.REFUSED);
    assertThat(purchase.paidCents).isEqualTo(0);
  }

  @Test
  void refusalsCanBeToldApart() {
    Refusal refusal = order.whyNot(new Pay(4199)).orElseThrow();

    assertThat(refusal.outcome()).isEqualTo(Outcome.REFUSED);
    assertThat(refusal.reasons()).containsExactly("Too little");
    assertThat(order.whyNot(new Pay(4201)).orElseThrow().reasons()).containsExactly("Too much");
    assertThat(order.whyNot(new Pay(4200))).isEmpty();
  }

  @Test
  void anUnpaidOrderExpiresAfterHalfAnHourHoweverFarThePackingHasGot() {
    order.advance(Duration.ofMinutes(29));
    pack();

    order.advance(Duration.ofMinutes(1));

    assertThat(order.state()).isEqualTo(StateId.EXPIRED);
    assertThat(order.isFinished()).isTrue();
  }

  @Test
  void payingLiftsTheDeadline() {
    order.fire(new Pay(4200));

    assertThat(order.nextTimeout()).isEmpty();
  }

  @Test
  void anAddressChangeWaitsUntilThePackingIsDone() {
    order.fire(new Pay(4200));
    order.fire(new StartPacking());

    assertThat(order.fire(new ChangeAddress("2 Quay Street"))).isEqualTo(Outcome.DEFERRED);
    assertThat(purchase.address).isEqualTo("1 Mill Lane");

    order.fire(new FinishPacking());
    assertThat(purchase.address).isEqualTo("2 Quay Street");
  }

  @Test
  void cancellingRefundsWhatWasPaid() {
    order.fire(new Pay(4200));

    order.fire(new Cancel());

    assertThat(purchase.refundedCents).isEqualTo(4200);
  }

  @Test
  void aShippedOrderCanOnlyBeDelivered() {
    order.fire(new Pay(4200));
    pack();
    order.fire(new Ship("T1"));

    assertThat(order.whyNot(new Cancel()).orElseThrow().reasons())
        .containsExactly("Send it back once it has arrived");
    assertThat(order.fire(new Cancel())).isEqualTo(Outcome.REFUSED);
    assertThat(order.fire(new ChangeAddress("2 Quay Street"))).isEqualTo(Outcome.REFUSED);
    assertThat(order.fire(new Deliver())).isEqualTo(Outcome.HANDLED);
    assertThat(purchase.trackingNumber).isEqualTo("T1");
  }
}
