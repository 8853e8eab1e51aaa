package dev.detent.examples.order;

import dev.detent.annotations.After;
import dev.detent.annotations.Defer;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Verdict;
import java.util.concurrent.TimeUnit;

/** An order that is paid for and packed side by side, and ships once both are done. */
@StateMachine(
    initial = Order.Open.class,
    events = Order.Event.class,
    context = Purchase.class,
    persistent = true)
public final class Order {
  public sealed interface Event {}

  public record Pay(long cents) implements Event {}

  public record StartPacking() implements Event {}

  public record FinishPacking() implements Event {}

  public record ChangeAddress(String address) implements Event {}

  public record Ship(String trackingNumber) implements Event {}

  public record Deliver() implements Event {}

  public record Cancel() implements Event {}

  static void readdress(ChangeAddress change, Purchase purchase) {
    purchase.address = change.address();
  }

  @State(id = 1, parallel = true)
  @OnDone(to = ReadyToShip.class)
  @OnEvent(value = Cancel.class, to = Cancelled.class)
  static final class Open {
    @State(id = 2, initial = Payment.AwaitingPayment.class)
    static final class Payment {
      @State(id = 3)
      @After(value = 30, unit = TimeUnit.MINUTES, to = Expired.class)
      static final class AwaitingPayment {
        Verdict matchesTotal(Pay pay, Purchase purchase) {
          if (pay.cents() == purchase.totalCents) {
            return Verdict.ALLOW;
          }
          return Verdict.refuse(pay.cents() < purchase.totalCents ? "Too little" : "Too much");
        }

        @OnEvent(guard = "matchesTotal", to = Paid.class)
        void book(Pay pay, Purchase purchase) {
          purchase.paidCents = pay.cents();
        }
      }

      @State(id = 4, terminal = true)
      static final class Paid {}
    }

    // The handler is on this region, not on Open: there the payment region would reach it, and an
    // event that any region takes is not deferred.
    @State(id = 5, initial = Warehouse.Queued.class)
    @OnEvent(value = ChangeAddress.class, actions = "readdress")
    static final class Warehouse {
      @State(id = 6)
      @OnEvent(value = StartPacking.class, to = Packing.class)
      static final class Queued {}

      @State(id = 7)
      @Defer(ChangeAddress.class)
      @OnEvent(value = FinishPacking.class, to = Packed.class)
      static final class Packing {}

      @State(id = 8, terminal = true)
      static final class Packed {}
    }
  }

  @State(id = 9)
  @OnEvent(value = ChangeAddress.class, actions = "readdress")
  @OnEvent(value = Cancel.class, to = Cancelled.class)
  static final class ReadyToShip {
    @OnEvent(to = Shipped.class)
    void handOver(Ship ship, Purchase purchase) {
      purchase.trackingNumber = ship.trackingNumber();
    }
  }

  @State(id = 10)
  @Reject(value = ChangeAddress.class, reason = "The parcel is on its way")
  @Reject(value = Cancel.class, reason = "Send it back once it has arrived")
  @OnEvent(value = Deliver.class, to = Delivered.class)
  static final class Shipped {}

  @State(id = 11, terminal = true)
  static final class Delivered {}

  @State(id = 12, terminal = true)
  static final class Cancelled {
    @OnEnter
    void refund(Purchase purchase) {
      purchase.refundedCents = purchase.paidCents;
    }
  }

  @State(id = 13, terminal = true)
  static final class Expired {}
}
