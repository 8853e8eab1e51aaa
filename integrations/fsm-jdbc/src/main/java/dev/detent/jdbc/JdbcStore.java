package dev.detent.jdbc;

import dev.detent.jdbc.Deadlines.Due;
import dev.detent.jdbc.Table.Row;
import dev.detent.jdbc.Transactions.Work;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Codec;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Result;
import java.sql.Connection;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Machines of one class, by key, in a table of H2 or PostgreSQL. Any number of threads and
 * processes may share the table.
 *
 * <p>Each call is a transaction: when it returns, its change is committed, and when an action or a
 * {@link SaveHook} throws, nothing is stored. <b>Actions may run again</b> after a conflict or a
 * crash, so send messages through a {@link SaveHook} and not from an action.
 *
 * <p>Keys and event ids have 1 to 255 characters. A database failure is a {@link StoreException};
 * the exceptions of the {@link Driver} and the {@link Codec} pass unchanged.
 *
 * @param <S> the generated {@code StateId} enum
 * @param <E> the event type
 * @param <C> the context type, or {@link Void}
 */
public final class JdbcStore<S extends Enum<S> & StateKey, E, C extends @Nullable Object> {
  private final Transactions transactions;
  private final Machines<S, E, C> machines;
  private final Table table;
  private final DueRows dueRows;
  private final Sweeper.Settings sweeps;

  private JdbcStore(
      Transactions transactions,
      Machines<S, E, C> machines,
      Table table,
      DueRows dueRows,
      Sweeper.Settings sweeps) {
    this.transactions = transactions;
    this.machines = machines;
    this.table = table;
    this.dueRows = dueRows;
    this.sweeps = sweeps;
  }

  /**
   * Starts to set up a store.
   *
   * @param dataSource gives a connection for each transaction, and should be a pool
   * @param table one name of up to 50 bytes, in the connection's schema. It is never read as SQL.
   */
  public static <S extends Enum<S> & StateKey, E, C extends @Nullable Object>
      Builder<S, E, C> builder(
          DataSource dataSource, String table, Driver<S, E, C> driver, Codec<E, C> codec) {
    return new Builder<>(dataSource, table, driver, codec);
  }

  /**
   * This store inside the caller's transaction, which it never commits or closes. A call locks its
   * machine first, until that transaction ends, and never runs an action twice. A call that throws
   * is rolled back to a savepoint; after {@link StoreException.Reason#CONFLICT}, roll back the
   * whole transaction. On a connection in auto-commit mode, each call is a transaction.
   */
  public JdbcStore<S, E, C> in(Connection connection) {
    return new JdbcStore<>(transactions.in(connection), machines, table, dueRows, sweeps);
  }

  /**
   * Starts a machine, which runs its initial entry hooks, and stores it.
   *
   * @throws StoreException if the key is taken
   */
  public Result<S, E, C> create(String key, C context) {
    return requireInserted(key, transactions.run(machines.starting(Names.key(key), context)));
  }

  /** Like {@link #create}, but answers false and leaves the stored machine if the key is taken. */
  public boolean createIfAbsent(String key, C context) {
    return transactions.run(machines.starting(Names.key(key), context)).isPresent();
  }

  /**
   * Stores a machine that is already in the leaves with these ids, such as one from a status
   * column. No hook of the machine runs, and its timers start now.
   *
   * @throws StoreException if the key is taken
   */
  public Result<S, E, C> adopt(String key, C context, int... ids) {
    return requireInserted(key, transactions.run(machines.adopting(Names.key(key), context, ids)));
  }

  private Result<S, E, C> requireInserted(String key, Optional<Result<S, E, C>> inserted) {
    return inserted.orElseThrow(() -> StoreException.keyTaken(table, key));
  }

  /**
   * Fires the machine's overdue timers and then the event, and stores the result. More than 1,000
   * overdue timers are stored in turns of that many, which stay if the event fails, and the receipt
   * lists the transitions of the last turn.
   *
   * @throws StoreException if no machine has the key
   */
  public Receipt<S, E, C> fire(String key, E event) {
    return inTurns(machines.firing(Names.key(key), event, null));
  }

  /**
   * Like {@link #fire(String, Object)}, once for each id and key. A repeat changes nothing and gets
   * the first outcome, even if that was a refusal. An id whose call threw is not used up.
   */
  public Receipt<S, E, C> fire(String key, E event, String eventId) {
    return inTurns(machines.firing(Names.key(key), event, Names.eventId(eventId)));
  }

  private Receipt<S, E, C> inTurns(Work<Optional<Receipt<S, E, C>>> turn) {
    Optional<Receipt<S, E, C>> receipt;
    do {
      receipt = transactions.run(turn);
    } while (receipt.isEmpty());
    return receipt.get();
  }

  /** The machine as it was last stored. No timer fires, and changes to its context are not kept. */
  public Optional<Result<S, E, C>> find(String key) {
    String valid = Names.key(key);
    return transactions.run(sql -> table.read(sql, valid)).map(machines::inspect);
  }

  /** Removes a machine and its event ids, and answers whether there was one. No hook runs. */
  public boolean delete(String key) {
    String valid = Names.key(key);
    return transactions.run(sql -> table.delete(sql, valid));
  }

  /**
   * Fires the timers that were due when the call began, longest overdue first, each machine in a
   * transaction of its own. Call it regularly, from any number of workers: each passes over the
   * machines that another is busy with. An interrupt ends it early.
   *
   * <p>A machine that fails is logged, left as it was, and tried again after a second, then two,
   * and so on up to an hour. The others carry on.
   *
   * <p>A machine fires at most 1,000 timers in a turn. Once all have had one, those that are still
   * behind get up to 99 more, for five seconds in all, and then stay due for the next call.
   */
  public Sweep fireDueTimers() {
    return fireDueTimers(Integer.MAX_VALUE);
  }

  /** Like {@link #fireDueTimers()}, for at most this many machines. */
  public Sweep fireDueTimers(int limit) {
    return sweeper().due(positive(limit));
  }

  /**
   * Restores, catches up and stores every machine. After a redeploy this starts added timers,
   * completes machines whose state has become terminal, stores migrations and new state names, and
   * lists the machines that no longer fit, which stay as they are.
   */
  public Sweep refreshAll() {
    return sweeper().all();
  }

  private Sweeper<S, E, C> sweeper() {
    return new Sweeper<>(transactions, machines, table, dueRows, sweeps);
  }

  /**
   * Lists every machine that this store could not read, restore or write again, with the reason by
   * its key. It writes nothing, locks nothing and runs no action, so a new release can try it on
   * the live table before it is deployed.
   *
   * @throws CancellationException if the thread is interrupted, since the list would not be whole
   */
  public Map<String, String> checkAll() {
    Map<String, String> misfits = new LinkedHashMap<>();
    for (String key : new Keys(transactions, table)) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("The check of " + table + " was interrupted");
      }
      Optional<Row> row = transactions.run(sql -> table.read(sql, key));
      try {
        row.ifPresent(machines::check);
      } catch (RuntimeException misfit) {
        // Many machines fail for the same reason, and share its text.
        misfits.put(key, misfit.toString().intern());
      }
    }
    return Collections.unmodifiableMap(misfits);
  }

  /** The keys that {@link #fireDueTimers(int)} would take now. */
  public List<String> dueKeys(int limit) {
    int most = positive(limit);
    return transactions.run(sql -> dueRows.list(sql, Due.FIRST, machines.now(), most)).stream()
        .map(Due::key)
        .toList();
  }

  /** When {@link #fireDueTimers} next has work, as far as is known now. It may be in the past. */
  public Optional<Instant> nextDeadline() {
    return transactions.run(sql -> dueRows.earliest(sql, machines.now()));
  }

  /**
   * Forgets the event ids that arrived before a time, and answers how many. Until then, ids are
   * kept as long as their machine. A redelivery of a forgotten id is fired again.
   */
  public int forgetEventIdsBefore(Instant time) {
    return transactions.run(sql -> table.forgetEventIds(sql, time));
  }

  private static int positive(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit must be positive, not " + limit);
    }
    return limit;
  }

  /**
   * The settings of a {@link JdbcStore}.
   *
   * @param <S> the generated {@code StateId} enum
   * @param <E> the event type
   * @param <C> the context type, or {@link Void}
   */
  public static final class Builder<S extends Enum<S> & StateKey, E, C extends @Nullable Object> {
    private final DataSource dataSource;
    private final String name;
    private final Driver<S, E, C> driver;
    private final Codec<E, C> codec;
    private final List<SaveHook<S, E, C>> hooks = new ArrayList<>();
    private Clock clock = Clock.systemUTC();
    private Duration lockTimeout = Duration.ofSeconds(30);
    private int batchSize = 1;
    private boolean rollingDeploys;

    private Builder(DataSource dataSource, String name, Driver<S, E, C> driver, Codec<E, C> codec) {
      this.dataSource = Objects.requireNonNull(dataSource, "dataSource");
      this.name = Names.table(name);
      this.driver = Objects.requireNonNull(driver, "driver");
      this.codec = Objects.requireNonNull(codec, "codec");
    }

    /** The clock that timers run by, read to the microsecond. The default is the system's. */
    public Builder<S, E, C> clock(Clock clock) {
      this.clock = Objects.requireNonNull(clock, "clock");
      return this;
    }

    /** Adds a hook that joins the transaction of every save, after those added before it. */
    public Builder<S, E, C> onSave(SaveHook<S, E, C> hook) {
      hooks.add(Objects.requireNonNull(hook, "hook"));
      return this;
    }

    /**
     * How long a call waits for a machine that another transaction holds, before it throws {@link
     * StoreException.Reason#CONFLICT}. The default is 30 seconds. A call made from an action or
     * hook waits a sixth to a third as long. On H2 each attempt waits for its {@code LOCK_TIMEOUT},
     * and this only ends the retries.
     *
     * @param timeout from a second to a day, rounded up to whole seconds
     */
    public Builder<S, E, C> lockTimeout(Duration timeout) {
      if (timeout.compareTo(Duration.ofSeconds(1)) < 0
          || timeout.compareTo(Duration.ofDays(1)) > 0) {
        throw new IllegalArgumentException(
            "The lock timeout must be from a second to a day, not " + timeout);
      }
      this.lockTimeout = timeout;
      return this;
    }

    /**
     * How many due machines {@link JdbcStore#fireDueTimers()} claims and commits together. The
     * default is 1. A batch saves round trips and commits, but a slow action then holds up the
     * whole batch, and a failed save hook makes its actions run again, one machine at a time.
     * {@link JdbcStore#in} never uses batches.
     *
     * @param machines from 1 to 1,000
     */
    public Builder<S, E, C> batchSize(int machines) {
      if (machines < 1 || machines > 1000) {
        throw new IllegalArgumentException(
            "A batch must have 1 to 1,000 machines, not " + machines);
      }
      this.batchSize = machines;
      return this;
    }

    /**
     * Lets this release share the table with a newer one, or follow it in a rollback. It keeps the
     * fields and timers that it does not know, and never writes to a row that it cannot run.
     */
    public Builder<S, E, C> rollingDeploys() {
      this.rollingDeploys = true;
      return this;
    }

    /**
     * Creates the table, its index and the table of event ids unless they exist in the connection's
     * schema, and returns the store. It holds no connection between calls, so there is nothing to
     * close.
     *
     * @throws StoreException if the database is neither H2 2.2 nor PostgreSQL 9.5, or later
     * @throws UnsupportedOperationException if the codec cannot serve {@link #rollingDeploys}
     */
    public JdbcStore<S, E, C> open() {
      Codec<E, C> usedCodec = rollingDeploys ? codec.keepingUnknownFields() : codec;
      Driver<S, E, C> usedDriver = rollingDeploys ? driver.keepingUnknownTimers() : driver;
      Transactions transactions = new Transactions(dataSource, lockTimeout);
      Table table = Schema.open(transactions, name);
      return new JdbcStore<>(
          transactions,
          new Machines<>(table, usedDriver, usedCodec, clock, hooks),
          table,
          new DueRows(table.deadlines()),
          new Sweeper.Settings(batchSize, rollingDeploys));
    }
  }
}
