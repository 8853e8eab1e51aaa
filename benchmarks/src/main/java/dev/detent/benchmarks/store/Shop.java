package dev.detent.benchmarks.store;

import dev.detent.benchmarks.store.Order.ChangeAddress;
import dev.detent.benchmarks.store.Order.Details;
import dev.detent.benchmarks.store.Order.Event;
import dev.detent.benchmarks.store.OrderMachine.StateId;
import dev.detent.jdbc.EmbeddedDatabase;
import dev.detent.jdbc.JdbcStore;
import dev.detent.runtime.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** An {@link OrderTable} in a temporary embedded database, with the settings that users get. */
final class Shop implements AutoCloseable {
  final JdbcStore<StateId, Event, Details> store;
  private final SplittableRandom random = new SplittableRandom(1);
  private final Path directory = Files.createTempDirectory("detent-orders");
  private final EmbeddedDatabase database = EmbeddedDatabase.open(directory);
  private final int orders;

  Shop(int orders) throws IOException, SQLException {
    this.orders = orders;
    OrderTable.fill(database.dataSource(), orders);
    store = OrderTable.builder(database.dataSource()).open();
  }

  /** Reads, restores, fires, writes and commits a random order that is not overdue. */
  Outcome event() {
    int order = random.nextInt(orders);
    String key = OrderTable.key(OrderTable.isOverdue(order) ? order + 2 : order);
    return store.fire(key, new ChangeAddress(random.nextInt(1000) + " Mill Lane")).outcome();
  }

  /** The query with which a worker finds its next hundred machines. */
  List<String> dueTimers() {
    return store.dueKeys(100);
  }

  @Override
  public void close() throws IOException {
    database.close();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(directory);
  }
}
