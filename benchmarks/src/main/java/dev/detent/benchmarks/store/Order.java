package dev.detent.benchmarks.store;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.util.concurrent.TimeUnit;

/** An order with a payment deadline, and an event that it can take any number of times. */
@StateMachine(
    initial = Order.Unpaid.class,
    events = Order.Event.class,
    context = Order.Details.class,
    persistent = true)
final class Order {
  sealed interface Event {}

  record Pay() implements Event {}

  record ChangeAddress(String address) implements Event {}

  static final class Details {
    long totalCents = 4999;
    String address = "1 Castle Road";
  }

  @OnEvent
  static void readdress(ChangeAddress change, Details details) {
    details.address = change.address();
  }

  @State(id = 1)
  @OnEvent(value = Pay.class, to = Paid.class)
  @After(value = 30, unit = TimeUnit.MINUTES, to = Expired.class)
  static final class Unpaid {}

  @State(id = 2)
  @Allow("stuck") // The benchmark keeps changing the address of paid orders.
  static final class Paid {}

  @State(id = 3, terminal = true)
  static final class Expired {}
}
