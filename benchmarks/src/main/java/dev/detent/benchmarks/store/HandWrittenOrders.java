package dev.detent.benchmarks.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import javax.sql.DataSource;

/**
 * The least that JDBC code can do to leave an order's row as the store does: one read, one update
 * and a commit. It edits the JSON as text, without parsing it.
 */
final class HandWrittenOrders {
  private static final OffsetDateTime NOW = OrderTable.NOW.atOffset(ZoneOffset.UTC);
  private static final String READ = "SELECT revision, saved FROM orders WHERE machine_key = ?";
  private static final String READDRESS =
      "UPDATE orders SET revision = revision + 1, saved = ? WHERE machine_key = ? AND revision = ?";
  private static final String CLAIM =
      """
      SELECT machine_key, saved, due_at FROM orders
      WHERE (due_at, machine_key) > (?, ?) AND due_at <= ?
      ORDER BY due_at, machine_key LIMIT 1 FOR UPDATE SKIP LOCKED""";
  private static final String EXPIRE =
      """
      UPDATE orders SET revision = revision + 1, state = 'EXPIRED', state_id = 3,
        active_states = ',', finished = TRUE, due_at = NULL, saved = ?
      WHERE machine_key = ?""";

  private final DataSource source;

  // The last order that expired. Starting there spares each claim the index entries of old rows.
  private OffsetDateTime lastDue = NOW.minusYears(1);
  private String lastKey = "";

  HandWrittenOrders(DataSource source) {
    this.source = source;
  }

  void changeAddress(String key, String address) throws SQLException {
    try (Connection connection = source.getConnection();
        PreparedStatement read = connection.prepareStatement(READ);
        PreparedStatement update = connection.prepareStatement(READDRESS)) {
      connection.setAutoCommit(false);
      read.setString(1, key);
      try (ResultSet row = read.executeQuery()) {
        require(row.next());
        update.setString(1, replace(row.getString(2), "\"address\":\"", "\"", address));
        update.setString(2, key);
        update.setLong(3, row.getLong(1));
      }
      require(update.executeUpdate() == 1);
      connection.commit();
    }
  }

  void expireNext() throws SQLException {
    try (Connection connection = source.getConnection();
        PreparedStatement claim = connection.prepareStatement(CLAIM);
        PreparedStatement update = connection.prepareStatement(EXPIRE)) {
      connection.setAutoCommit(false);
      claim.setObject(1, lastDue);
      claim.setString(2, lastKey);
      claim.setObject(3, NOW);
      try (ResultSet row = claim.executeQuery()) {
        require(row.next());
        String saved = replace(row.getString(2), "\"clock\":\"", "\"", OrderTable.NOW.toString());
        saved = replace(saved, "\"active\":", ",\"history\"", "[3],\"finished\":true");
        update.setString(1, replace(saved, "\"timers\":[", "]", ""));
        lastKey = row.getString(1);
        lastDue = row.getObject(3, OffsetDateTime.class);
        update.setString(2, lastKey);
      }
      require(update.executeUpdate() == 1);
      connection.commit();
    }
  }

  private static String replace(String text, String after, String before, String with) {
    int start = text.indexOf(after) + after.length();
    return text.substring(0, start) + with + text.substring(text.indexOf(before, start));
  }

  private static void require(boolean found) {
    if (!found) {
      throw new IllegalStateException("The order is missing");
    }
  }
}
