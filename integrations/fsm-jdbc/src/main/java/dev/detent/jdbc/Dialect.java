package dev.detent.jdbc;

import dev.detent.jdbc.StoreException.Reason;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;

/** The supported databases, each from its first version with {@code SKIP LOCKED}. */
enum Dialect {
  H2("H2", 2, 2),
  POSTGRESQL("PostgreSQL", 9, 5);

  private final String product;
  private final int major;
  private final int minor;

  Dialect(String product, int major, int minor) {
    this.product = product;
    this.major = major;
    this.minor = minor;
  }

  static Dialect of(DatabaseMetaData database) throws SQLException {
    String product = database.getDatabaseProductName();
    int major = database.getDatabaseMajorVersion();
    int minor = database.getDatabaseMinorVersion();
    for (Dialect dialect : values()) {
      if (dialect.product.equals(product)
          && (major > dialect.major || (major == dialect.major && minor >= dialect.minor))) {
        return dialect;
      }
    }
    throw new StoreException(
        Reason.UNSUPPORTED,
        "%s %s is not supported. Use %s, or %s."
            .formatted(product, database.getDatabaseProductVersion(), H2, POSTGRESQL),
        null);
  }

  @Override
  public String toString() {
    return product + " " + major + "." + minor + " or later";
  }
}
