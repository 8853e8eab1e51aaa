package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.detent.jdbc.Account.Deposit;
import dev.detent.jdbc.Account.Ledger;
import dev.detent.jdbc.AccountMachine.StateId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Threads compete for a few machines in an embedded database. A copy of its file, made between two
 * of H2's writes, is what a kill would leave. Copies try far more moments than {@link CrashIT} can.
 */
@Timeout(300)
class CrashCopiesIT {
  private static final String FILE = "detent.mv.db";
  private static final int THREADS = 4;
  private static final int EVENTS = 100;
  private static final int EVENTS_PER_COPY = 8;

  private record Copy(Path directory, List<String> acknowledged) {}

  @TempDir Path directory;
  private final Queue<String> acknowledged = new ConcurrentLinkedQueue<>();

  @RepeatedTest(8)
  void everyCopyHasEachAcknowledgedEventAndNoHalfOfOne() throws Exception {
    List<Copy> copies = new ArrayList<>();
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try (EmbeddedDatabase database = EmbeddedDatabase.open(directory)) {
      MVStore file = fileOf(database.dataSource());
      List<Future<?>> senders = send(database.dataSource(), threads);
      while (!senders.stream().allMatch(Future::isDone)) {
        if (acknowledged.size() > EVENTS_PER_COPY * copies.size()) {
          copies.add(copy(file, directory.resolve("copy" + copies.size())));
        }
        Thread.sleep(1);
      }
      for (Future<?> sender : senders) {
        sender.get();
      }
    } finally {
      threads.shutdownNow();
    }

    assertThat(copies).isNotEmpty();
    copies.forEach(CrashCopiesIT::check);
  }

  private List<Future<?>> send(DataSource source, ExecutorService threads) {
    var accounts = CrashWorker.builder(source).open();
    List<String> keys = CrashWorker.KEYS;
    keys.forEach(key -> accounts.adopt(key, Ledger.of(key), StateId.METERED.id()));
    List<Future<?>> senders = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      String sender = "thread" + thread;
      Runnable deposits =
          () -> {
            for (int i = 0; i < EVENTS; i++) {
              String reference = sender + "-" + i;
              accounts.fire(keys.get(i % keys.size()), new Deposit(reference), reference);
              acknowledged.add(reference);
              assertThat(accounts.fireDueTimers().failures()).isEmpty();
            }
          };
      senders.add(threads.submit(deposits));
    }
    return senders;
  }

  private static MVStore fileOf(DataSource source) throws SQLException {
    try (Connection connection = source.getConnection()) {
      var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
      return session.getDatabase().getStore().getMvStore();
    }
  }

  private Copy copy(MVStore file, Path to) throws Exception {
    Copy copy = new Copy(Files.createDirectory(to), List.copyOf(acknowledged));
    file.executeFilestoreOperation(
        () -> assertDoesNotThrow(() -> Files.copy(directory.resolve(FILE), to.resolve(FILE))));
    return copy;
  }

  private static void check(Copy copy) {
    try (EmbeddedDatabase database = EmbeddedDatabase.open(copy.directory())) {
      var accounts = CrashWorker.builder(database.dataSource()).open();
      List<String> applied = new ArrayList<>();
      for (String key : CrashWorker.KEYS) {
        applied.addAll(accounts.find(key).orElseThrow().saved().context().entries);
      }

      assertThat(applied).containsAtLeastElementsIn(copy.acknowledged());
      assertThat(Database.column(database.dataSource(), "SELECT event_id FROM accounts_event_ids"))
          .containsExactlyElementsIn(applied);
    }
  }
}
