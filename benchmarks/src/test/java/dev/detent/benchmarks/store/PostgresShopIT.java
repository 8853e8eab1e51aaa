package dev.detent.benchmarks.store;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.benchmarks.store.Order.ChangeAddress;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class PostgresShopIT {
  @Test
  void theContendersLeaveTheSameRows() throws SQLException {
    String url =
        Objects.requireNonNull(
            System.getenv("DETENT_POSTGRES_URL"),
            "Set DETENT_POSTGRES_URL to the JDBC URL of a PostgreSQL, as .ci/run does");
    try (PostgresShop shop = new PostgresShop(url, false, 2, 3)) {
      shop.handWritten.changeAddress("open-0", "2 Mill Lane");
      shop.store.fire("open-1", new ChangeAddress("2 Mill Lane"));
      shop.handWritten.expireNext();
      shop.store.fireDueTimers(1);
      shop.batching.fireDueTimers();

      assertThat(row(shop, "open-0")).contains("2 Mill Lane");
      assertThat(row(shop, "open-1")).isEqualTo(row(shop, "open-0"));
      assertThat(row(shop, "late-0")).contains("EXPIRED");
      assertThat(row(shop, "late-1")).isEqualTo(row(shop, "late-0"));
      assertThat(row(shop, "late-2")).isEqualTo(row(shop, "late-0"));
    }
  }

  private static String row(PostgresShop shop, String key) throws SQLException {
    try (Connection connection = shop.pool.getConnection();
        PreparedStatement read =
            connection.prepareStatement(
                "SELECT to_jsonb(orders) - 'machine_key' FROM orders WHERE machine_key = ?")) {
      read.setString(1, key);
      try (ResultSet row = read.executeQuery()) {
        row.next();
        return row.getString(1);
      }
    }
  }
}
