package dev.detent.jdbc;

import org.junit.jupiter.api.Nested;

/** The store's tests, on the PostgreSQL that DETENT_POSTGRES_URL names. */
class PostgresIT {
  @Nested
  class Events extends EventsTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class Timers extends TimersTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class Concurrency extends ConcurrencyTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class CallersTransactions extends TransactionsTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class Tables extends TablesTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class Commits extends CommitsTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class CatchingUp extends CatchingUpTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class Claims extends ClaimsTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class RollingDeploys extends RollingDeploysTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class DataStates extends DataStatesTest {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }

  @Nested
  class LockWaits extends LockWaitsIT {
    @Override
    Database newDatabase() {
      return Database.postgres();
    }
  }
}
