package dev.detent.jdbc;

import java.lang.System.Logger.Level;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds or creates the tables. Their columns are a stored format: they can only gain defaults. */
final class Schema {
  private static final String MACHINES =
      """
      CREATE TABLE IF NOT EXISTS %s (
        machine_key VARCHAR(255) PRIMARY KEY,
        incarnation BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        state VARCHAR NOT NULL,
        state_id INTEGER NOT NULL,
        active_states VARCHAR NOT NULL,
        finished BOOLEAN NOT NULL,
        due_at TIMESTAMP(6) WITH TIME ZONE,
        failures INTEGER NOT NULL,
        last_failure VARCHAR,
        saved VARCHAR NOT NULL)""";

  private static final String EVENT_IDS =
      """
      CREATE TABLE IF NOT EXISTS %s (
        machine_key VARCHAR(255) NOT NULL,
        event_id VARCHAR(255) NOT NULL,
        outcome VARCHAR NOT NULL,
        received_at TIMESTAMP(6) WITH TIME ZONE NOT NULL,
        PRIMARY KEY (machine_key, event_id))""";

  private final Dialect dialect;
  private final String machines;
  private final String index;
  private final String eventIds;

  private Schema(DatabaseMetaData database, String name) throws SQLException {
    dialect = Dialect.of(database);
    machines = Names.inCaseOf(database, name);
    index = Names.inCaseOf(database, name + "_due");
    eventIds = Names.inCaseOf(database, name + "_event_ids");
  }

  static Table open(Transactions transactions, String name) {
    Schema schema = transactions.run(sql -> new Schema(sql.connection().getMetaData(), name));
    transactions.run(schema::warnIfCommitsLag);
    schema.findOrCreateTables(transactions);
    schema.findOrCreateIndex(transactions);
    return new Table(Names.quoted(schema.machines), Names.quoted(schema.eventIds), schema.dialect);
  }

  private void findOrCreateTables(Transactions transactions) {
    for (int attempt = 1; ; attempt++) {
      try {
        transactions.run(this::findOrCreateTables);
        return;
      } catch (StoreException failure) {
        // Processes that start together trip over each other's CREATE, once for each statement.
        if (attempt == 4) {
          throw new StoreException(
              StoreException.Reason.DATABASE,
              "The table "
                  + Names.quoted(machines)
                  + " cannot be created, or is not one of Detent's",
              failure.getCause());
        }
      }
    }
  }

  /** Looking first spares users who made the tables themselves the right to create any. */
  private boolean findOrCreateTables(Sql sql) throws SQLException {
    boolean isNew = !isInOwnSchema(sql, machines);
    if (isNew) {
      warnIfHidingAnother(sql);
      sql.update(MACHINES.formatted(Names.quoted(machines)));
    }
    select(
        sql,
        "machine_key, incarnation, revision, state, state_id, active_states, finished, due_at,"
            + " failures, last_failure, saved",
        machines);
    if (isNew) {
      sql.update(createIndex());
    }
    if (!isInOwnSchema(sql, eventIds)) {
      sql.update(EVENT_IDS.formatted(Names.quoted(eventIds)));
    }
    select(sql, "machine_key, event_id, outcome, received_at", eventIds);
    return true;
  }

  /** A query of the table itself would also find one in a later schema of the search path. */
  private static boolean isInOwnSchema(Sql sql, String table) throws SQLException {
    return sql.first(
            "SELECT 1 FROM INFORMATION_SCHEMA.TABLES"
                + " WHERE TABLE_SCHEMA = CURRENT_SCHEMA AND TABLE_NAME = ?",
            row -> true,
            table)
        .isPresent();
  }

  private void warnIfHidingAnother(Sql sql) throws SQLException {
    if (dialect == Dialect.POSTGRESQL) {
      sql.first(
              "SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
                  + " WHERE relname = ? AND nspname <> CURRENT_SCHEMA"
                  + " AND pg_table_is_visible(pg_class.oid)",
              row -> row.getString(1),
              machines)
          .ifPresent(
              other ->
                  warn(
                      "The new table %s in the connection's schema hides the one in %s. To use that one, put its schema first in the search path."
                          .formatted(Names.quoted(machines), Names.quoted(other)),
                      null));
    }
  }

  private static void select(Sql sql, String columns, String table) throws SQLException {
    sql.list("SELECT " + columns + " FROM " + Names.quoted(table) + " WHERE 1 = 0", row -> true);
  }

  /** The store works without the index, so a user who may not create it is only warned. */
  private void findOrCreateIndex(Transactions transactions) {
    if (transactions.run(this::hasIndex)) {
      return;
    }
    StoreException failure = null;
    try {
      transactions.run(sql -> sql.waiting(dialect).update(createIndex()));
    } catch (StoreException refused) {
      failure = refused;
    }
    if (!transactions.run(this::hasIndex)) {
      warn(
          "The table %s has no index on (due_at, machine_key), and %s could not be created. Add one: until then, each due timer reads the whole table."
              .formatted(Names.quoted(machines), Names.quoted(index)),
          failure);
    }
  }

  private String createIndex() {
    return "CREATE INDEX IF NOT EXISTS %s ON %s (due_at, machine_key)"
        .formatted(Names.quoted(index), Names.quoted(machines));
  }

  /** Any index will do that starts with the two columns, whatever its name. */
  private boolean hasIndex(Sql sql) throws SQLException {
    Map<String, List<String>> columnsByIndex = new HashMap<>();
    String schema = sql.connection().getSchema();
    try (ResultSet columns =
        sql.connection().getMetaData().getIndexInfo(null, schema, machines, false, true)) {
      while (columns.next()) {
        if (columns.getInt("ORDINAL_POSITION") <= 2) {
          columnsByIndex
              .computeIfAbsent(columns.getString("INDEX_NAME"), name -> new ArrayList<>())
              .add(columns.getString("COLUMN_NAME").toLowerCase(Locale.ROOT));
        }
      }
    }
    return columnsByIndex.containsValue(List.of("due_at", "machine_key"));
  }

  private boolean warnIfCommitsLag(Sql sql) throws SQLException {
    boolean lags =
        dialect == Dialect.H2
            && !sql.connection().getMetaData().getURL().contains(":mem:")
            && sql.first(
                    "SELECT 1 FROM INFORMATION_SCHEMA.SETTINGS"
                        + " WHERE SETTING_NAME = 'WRITE_DELAY' AND SETTING_VALUE = '0'",
                    row -> true)
                .isEmpty();
    if (lags) {
      warn(
          "H2 writes commits late, so a crash can lose acknowledged events."
              + " Add ;WRITE_DELAY=0 to its URL, or use EmbeddedDatabase.",
          null);
    }
    return lags;
  }

  private static void warn(String message, @Nullable Throwable cause) {
    System.getLogger(JdbcStore.class.getName()).log(Level.WARNING, message, cause);
  }
}
