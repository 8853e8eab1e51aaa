package dev.detent.benchmarks.store;

import dev.detent.benchmarks.store.Order.Details;
import dev.detent.benchmarks.store.Order.Event;
import dev.detent.benchmarks.store.OrderMachine.StateId;
import dev.detent.jackson.JsonCodec;
import dev.detent.jdbc.JdbcStore;
import dev.detent.runtime.store.Driver;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import javax.sql.DataSource;

/**
 * A table of orders at a fixed time. The odd ones are paid. The even ones await payment, with
 * deadlines all over the next half hour, except that every hundredth is overdue.
 */
final class OrderTable {
  static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");
  private static final int BATCH = 2000;

  /** Copies the rows of two orders that went through the store, and shifts their times. */
  private static final String COPY =
      """
      INSERT INTO orders (machine_key, incarnation, revision, state, state_id, active_states,
                          finished, due_at, failures, saved)
      SELECT ?, incarnation, revision, state, state_id, active_states,
             finished, DATEADD(MILLISECOND, CAST(? AS BIGINT), due_at), failures,
             REPLACE(saved, CAST(? AS VARCHAR), CAST(? AS VARCHAR))
      FROM orders WHERE machine_key = ?""";

  private OrderTable() {}

  static String key(int order) {
    return "order-" + (10_000_000 + order);
  }

  static boolean isOverdue(int order) {
    return order % 100 == 0;
  }

  static JdbcStore.Builder<StateId, Event, Details> builder(DataSource source) {
    return JdbcStore.builder(
            source,
            "orders",
            Driver.of((Details details) -> OrderMachine.builder(details)),
            JsonCodec.of(OrderMachine.chart(), Event.class, Details.class))
        .clock(Clock.fixed(NOW, ZoneOffset.UTC));
  }

  static void fill(DataSource source, int orders) throws SQLException {
    JdbcStore<StateId, Event, Details> store = builder(source).open();
    store.create("unpaid", new Details());
    store.create("paid", new Details());
    store.fire("paid", new Order.Pay());
    try (Connection connection = source.getConnection();
        PreparedStatement copy = connection.prepareStatement(COPY)) {
      connection.setAutoCommit(false);
      for (int order = 0; order < orders; order++) {
        Duration age =
            Duration.ofMillis(order * 1_790_000L / orders).plusHours(isOverdue(order) ? 1 : 0);
        copy.setString(1, key(order));
        copy.setLong(2, -age.toMillis());
        copy.setString(3, NOW.toString());
        copy.setString(4, NOW.minus(age).toString());
        copy.setString(5, order % 2 == 0 ? "unpaid" : "paid");
        copy.executeUpdate();
        if (order % BATCH == 0) {
          connection.commit();
        }
      }
      connection.commit();
    }
    store.delete("unpaid");
    store.delete("paid");
  }
}
