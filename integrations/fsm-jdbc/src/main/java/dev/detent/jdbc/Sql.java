package dev.detent.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransientException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Prepared statements on the connection of one transaction.
 *
 * @param timed whether a statement is cancelled once it has taken as long as the lock wait allows
 */
record Sql(Connection connection, Attempt attempt, LockWait lockWait, boolean timed) {
  private static final String SERIALIZATION_FAILURE = "40001";
  private static final String LOCK_NOT_AVAILABLE = "55P03";
  private static final String CANCELLED = "57014";

  enum Attempt {
    FIRST,
    /** An earlier attempt met a conflict and was rolled back. */
    RETRY,
    /** The transaction is the caller's, so there will be no other attempt. */
    ONLY
  }

  interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private interface Execution<T> {
    T run(PreparedStatement prepared) throws SQLException;
  }

  Sql(Connection connection, Attempt attempt, LockWait lockWait) {
    this(connection, attempt, lockWait, false);
  }

  /** For statements that may wait for a lock. H2 has a limit of its own, and PostgreSQL none. */
  Sql waiting(Dialect dialect) {
    return new Sql(connection, attempt, lockWait, dialect == Dialect.POSTGRESQL);
  }

  int update(String statement, @Nullable Object... values) throws SQLException {
    return execute(statement, values, PreparedStatement::executeUpdate);
  }

  <T> List<T> list(String query, Reader<T> reader, Object... values) throws SQLException {
    return execute(
        query,
        values,
        prepared -> {
          try (ResultSet rows = prepared.executeQuery()) {
            List<T> list = new ArrayList<>();
            while (rows.next()) {
              list.add(reader.read(rows));
            }
            return list;
          }
        });
  }

  <T> Optional<T> first(String query, Reader<T> reader, Object... values) throws SQLException {
    List<T> rows = list(query, reader, values);
    return rows.isEmpty() ? Optional.empty() : Optional.of(rows.get(0));
  }

  private <T> T execute(String statement, @Nullable Object[] values, Execution<T> execution)
      throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      bind(prepared, values);
      if (timed) {
        // Unlike SET lock_timeout, this costs no round trip and leaves the session as it is.
        prepared.setQueryTimeout(lockWait.seconds());
      }
      return execution.run(prepared);
    } catch (SQLException failure) {
      if (timed && CANCELLED.equals(failure.getSQLState()) && lockWait.isOver()) {
        throw new SQLTimeoutException("The statement timed out", LOCK_NOT_AVAILABLE, failure);
      }
      throw failure;
    }
  }

  /** Only times are ever null. */
  private static void bind(PreparedStatement prepared, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value == null) {
        prepared.setNull(i + 1, Types.TIMESTAMP_WITH_TIMEZONE);
      } else if (value instanceof Instant time) {
        prepared.setObject(i + 1, time.atOffset(ZoneOffset.UTC));
      } else {
        prepared.setObject(i + 1, value);
      }
    }
  }

  /** The failure of an optimistic write, which counts as contention. */
  static SQLException changedByAnother(String key, @Nullable SQLException cause) {
    return new SQLTransientException(
        "Another transaction changed the machine \"" + key + "\"", SERIALIZATION_FAILURE, cause);
  }

  static boolean isDuplicate(SQLException failure) {
    return hasState(failure, "23505");
  }

  /** A serialization failure, a deadlock or a lock timeout, as H2 and PostgreSQL report them. */
  static boolean isContention(SQLException failure) {
    return hasState(failure, SERIALIZATION_FAILURE, "40P01", "90131") || isLockTimeout(failure);
  }

  static boolean isLockTimeout(SQLException failure) {
    return hasState(failure, LOCK_NOT_AVAILABLE, "HYT00");
  }

  static boolean isMissingSavepoint(SQLException failure) {
    return hasState(failure, "3B001", "90063");
  }

  /** PostgreSQL's answer to any statement after one has failed in the same transaction. */
  static boolean isAborted(SQLException failure) {
    return hasState(failure, "25P02");
  }

  private static boolean hasState(SQLException failure, String... states) {
    return List.of(states).contains(String.valueOf(failure.getSQLState()));
  }
}
