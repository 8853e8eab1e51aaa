package dev.detent.jdbc;

import dev.detent.jdbc.StoreException.Reason;
import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.h2.jdbcx.JdbcConnectionPool;

/**
 * An H2 database in a directory, for one process at a time, with no set-up.
 *
 * <p>A commit is handed to the operating system before it returns, so it survives a killed process.
 * H2 does not wait for the disk: to survive a power cut as well, use PostgreSQL.
 */
public final class EmbeddedDatabase implements AutoCloseable {
  private final JdbcConnectionPool pool;
  private final DataSource dataSource;

  private EmbeddedDatabase(JdbcConnectionPool pool) {
    this.pool = pool;
    this.dataSource = OneCallAtATime.around(pool);
  }

  /**
   * Opens the database in a directory, and creates either if it is missing.
   *
   * @throws StoreException if another process has it open, or it cannot be read
   */
  public static EmbeddedDatabase open(Path directory) {
    String file = directory.toAbsolutePath().resolve("detent").toString();
    if (file.contains(";")) {
      throw new IllegalArgumentException("H2 cannot use a path with a semicolon: " + directory);
    }
    // "retry:" reopens the file after an interrupt, which would otherwise close it for all threads.
    // Without H2's exit hook, the application's own hooks can still finish their work.
    String url =
        "jdbc:h2:retry:" + file + ";WRITE_DELAY=0;LOCK_TIMEOUT=10000;DB_CLOSE_ON_EXIT=FALSE";
    JdbcConnectionPool pool = JdbcConnectionPool.create(url, "sa", "");
    pool.setMaxConnections(64);
    try {
      // The connection stays in the pool, which keeps the database open.
      pool.getConnection().close();
    } catch (SQLException failure) {
      pool.dispose();
      String problem =
          failure.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1
              ? " is open in another process"
              : " cannot be opened";
      throw new StoreException(Reason.DATABASE, "The database in " + directory + problem, failure);
    }
    return new EmbeddedDatabase(pool);
  }

  /** A pool of connections to the database. Their statements and commits run one at a time. */
  public DataSource dataSource() {
    return dataSource;
  }

  /** Closes the database as soon as no connection is in use. */
  @Override
  public void close() {
    pool.dispose();
  }
}
