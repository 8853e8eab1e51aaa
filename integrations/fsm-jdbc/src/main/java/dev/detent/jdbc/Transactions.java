package dev.detent.jdbc;

import dev.detent.jdbc.Sql.Attempt;
import dev.detent.jdbc.StoreException.Reason;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Runs work wholly or not at all. In a transaction of its own, it tries again after a conflict. */
final class Transactions {
  private static final int ATTEMPTS = 10;

  /** Whether this thread is within a call of any store, and so may hold a machine's lock. */
  private static final ThreadLocal<Boolean> IN_CALL = ThreadLocal.withInitial(() -> false);

  interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  private final DataSource dataSource;
  private final Duration lockTimeout;
  private final @Nullable Connection callers;

  Transactions(DataSource dataSource, Duration lockTimeout) {
    this(dataSource, lockTimeout, null);
  }

  private Transactions(DataSource dataSource, Duration lockTimeout, @Nullable Connection callers) {
    this.dataSource = dataSource;
    this.lockTimeout = lockTimeout;
    this.callers = callers;
  }

  Transactions in(Connection connection) {
    return new Transactions(
        dataSource, lockTimeout, Objects.requireNonNull(connection, "connection"));
  }

  boolean usesCallersConnection() {
    return callers != null;
  }

  <T> T run(Work<T> work) {
    boolean nested = IN_CALL.get();
    IN_CALL.set(true);
    try {
      return retrying(work, LockWait.startingNow(lockTimeout, nested));
    } finally {
      IN_CALL.set(nested);
    }
  }

  private <T> T retrying(Work<T> work, LockWait wait) {
    for (int attempt = 1; ; attempt++) {
      try {
        return attempt(work, attempt == 1 ? Attempt.FIRST : Attempt.RETRY, wait);
      } catch (SQLException failure) {
        if (!Sql.isContention(failure)) {
          throw new StoreException(Reason.DATABASE, "The database failed", failure);
        }
        if (Sql.isLockTimeout(failure) && (wait.isOver() || attempt == ATTEMPTS)) {
          throw new StoreException(Reason.CONFLICT, wait.explanation(), failure);
        }
        if (attempt == ATTEMPTS) {
          throw new StoreException(
              Reason.CONFLICT, "Nothing was stored in " + ATTEMPTS + " attempts", failure);
        }
        // The first retry waits on the row's lock. Later ones spread out, up to half a second.
        if (attempt > 1) {
          LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(1_000_000L << attempt));
        }
      }
    }
  }

  private <T> T attempt(Work<T> work, Attempt attempt, LockWait wait) throws SQLException {
    if (callers == null) {
      try (Connection connection = dataSource.getConnection()) {
        return inOwnTransaction(new Sql(connection, attempt, wait), work);
      }
    }
    return callers.getAutoCommit()
        ? inOwnTransaction(new Sql(callers, attempt, wait), work)
        : inSavepoint(new Sql(callers, Attempt.ONLY, wait), work);
  }

  private static <T> T inOwnTransaction(Sql sql, Work<T> work) throws SQLException {
    Connection connection = sql.connection();
    boolean autoCommit = connection.getAutoCommit();
    connection.setAutoCommit(false);
    T result;
    try {
      result = work.run(sql);
      connection.commit();
    } catch (Throwable failure) {
      try {
        // In this order: to turn auto-commit on after a failed rollback would commit.
        connection.rollback();
        connection.setAutoCommit(autoCommit);
      } catch (SQLException also) {
        suppress(failure, also);
      }
      throw failure;
    }
    connection.setAutoCommit(autoCommit);
    return result;
  }

  /**
   * Never leads to a retry. A savepoint does not undo what an action did to the caller's objects,
   * such as JPA entities, so only the caller can start again.
   */
  private static <T> T inSavepoint(Sql sql, Work<T> work) throws SQLException {
    Connection connection = sql.connection();
    Savepoint savepoint = connection.setSavepoint();
    try {
      T result = work.run(sql);
      connection.releaseSavepoint(savepoint);
      return result;
    } catch (Throwable failure) {
      try {
        connection.rollback(savepoint);
        connection.releaseSavepoint(savepoint);
      } catch (SQLException lost) {
        // H2 ends a deadlock by rolling back the whole transaction, savepoints and all.
        suppress(failure, lost);
        throw StoreException.endingTransaction(
            Sql.isMissingSavepoint(lost) ? Reason.CONFLICT : Reason.DATABASE,
            "The transaction is lost, with your own work in it. Roll back and repeat it",
            failure);
      }
      if (failure instanceof SQLException cause && Sql.isContention(cause)) {
        String why = Sql.isLockTimeout(cause) ? sql.lockWait().explanation() + ". " : "";
        throw StoreException.endingTransaction(
            Reason.CONFLICT, why + "Roll back and repeat the transaction", cause);
      }
      throw failure;
    }
  }

  @SuppressWarnings("ReferenceEquality") // A broken connection may throw one exception twice.
  private static void suppress(Throwable failure, SQLException also) {
    if (failure != also) {
      failure.addSuppressed(also);
    }
  }
}
