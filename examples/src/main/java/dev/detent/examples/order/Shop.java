package dev.detent.examples.order;

import dev.detent.jackson.JsonCodec;
import dev.detent.jdbc.EmbeddedDatabase;
import dev.detent.jdbc.JdbcStore;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.store.Driver;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Orders by key in an H2 database. No machine stays in memory between calls. */
final class Shop implements AutoCloseable {
  private final EmbeddedDatabase database;
  private final JdbcStore<OrderMachine.StateId, Order.Event, Purchase> orders;
  private final PrintStream out;

  Shop(Path directory, Clock clock, PrintStream out) {
    this.out = out;
    database = EmbeddedDatabase.open(directory);
    orders =
        JdbcStore.builder(
                database.dataSource(),
                "orders",
                Driver.of(OrderMachine::builder),
                JsonCodec.of(OrderMachine.chart(), Order.Event.class, Purchase.class))
            .clock(clock)
            .open();
  }

  /** Places an order, in place of any that an earlier run left under its key. */
  void placeAfresh(String key, Purchase purchase) {
    orders.delete(key);
    orders.create(key, purchase);
    out.printf("  %s is placed%n", key);
  }

  /** Fires an event, unless a message with this id has been received already. */
  void receive(String key, Order.Event event, String messageId) {
    var receipt = orders.fire(key, event, messageId);
    Object outcome = receipt.isDuplicate() ? "a duplicate" : receipt.outcome();
    out.printf("  %s: %s is %s%s%n", key, event, outcome, reasons(receipt.refusal()));
  }

  /** What to tell the customer besides the outcome. */
  static String reasons(Optional<Refusal> refusal) {
    List<String> reasons = refusal.map(Refusal::reasons).orElse(List.of());
    return reasons.isEmpty() ? "" : ": " + String.join("; ", reasons);
  }

  void fireDueTimers() {
    out.printf("  Overdue timers: %s%n", orders.fireDueTimers());
  }

  void report(String key) {
    var order = orders.find(key).orElseThrow();
    Purchase purchase = order.context();
    out.printf(
        "  %s is %s, with %d cents paid, for %s%n",
        key, order.state(), purchase.paidCents, purchase.address);
  }

  @Override
  public void close() {
    database.close();
  }
}
