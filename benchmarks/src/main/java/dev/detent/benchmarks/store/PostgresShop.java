package dev.detent.benchmarks.store;

import dev.detent.benchmarks.store.Order.Details;
import dev.detent.benchmarks.store.Order.Event;
import dev.detent.benchmarks.store.OrderMachine.StateId;
import dev.detent.jdbc.JdbcStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.UUID;
import org.h2.jdbcx.JdbcConnectionPool;
import org.postgresql.ds.PGConnectionPoolDataSource;

/**
 * Orders in a scratch schema of PostgreSQL, and the contenders that work on them. The keys {@code
 * open-N} await payment. The keys {@code late-N} are overdue, all with one deadline.
 */
final class PostgresShop implements AutoCloseable {
  static final int BATCH = 20;

  final JdbcConnectionPool pool;
  final HandWrittenOrders handWritten;
  final JdbcStore<StateId, Event, Details> store;
  final JdbcStore<StateId, Event, Details> batching;
  private final String schema = "benchmark_" + UUID.randomUUID().toString().replace("-", "");

  PostgresShop(String url, boolean waitsForDisk, int open, int late) throws SQLException {
    PGConnectionPoolDataSource source = new PGConnectionPoolDataSource();
    source.setUrl(url);
    source.setCurrentSchema(schema);
    source.setOptions("-c synchronous_commit=" + (waitsForDisk ? "on" : "off"));
    pool = JdbcConnectionPool.create(source);
    execute("CREATE SCHEMA " + schema);
    handWritten = new HandWrittenOrders(pool);
    store = OrderTable.builder(pool).open();
    batching = OrderTable.builder(pool).batchSize(BATCH).open();

    store.create("open", new Details());
    Clock earlier = Clock.fixed(OrderTable.NOW.minus(Duration.ofHours(1)), ZoneOffset.UTC);
    OrderTable.builder(pool).clock(earlier).open().create("late", new Details());
    multiply("open", open);
    multiply("late", late);
    execute("VACUUM ANALYZE orders");
  }

  private void multiply(String key, int copies) throws SQLException {
    execute(
        """
        INSERT INTO orders
        SELECT machine_key || '-' || n, incarnation, revision, state, state_id, active_states,
               finished, due_at, failures, last_failure, saved
        FROM orders, generate_series(0, %d) n WHERE machine_key = '%s'"""
            .formatted(copies - 1, key));
    store.delete(key);
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    execute("DROP SCHEMA " + schema + " CASCADE");
    pool.dispose();
  }
}
