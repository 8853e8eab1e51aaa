package dev.detent.benchmarks.store;

import static dev.detent.benchmarks.store.PostgresShop.BATCH;

import dev.detent.benchmarks.store.Order.ChangeAddress;
import dev.detent.jdbc.Sweep;
import java.sql.SQLException;
import java.util.SplittableRandom;

/**
 * Times the store against {@link HandWrittenOrders} on PostgreSQL, and prints a Markdown table. The
 * two take turns on one table, because a disk's speed drifts more than they differ.
 */
public final class PostgresReport {
  private static final int OPEN_ORDERS = 100_000;
  private static final int WARM_UP_ROUNDS = 15;
  private static final int ROUNDS = 9;
  private static final int MACHINES_A_ROUND = 1000;

  private interface Turn {
    void take() throws SQLException;
  }

  private PostgresReport() {}

  /** Takes the JDBC URL of a database in which it may create a schema. */
  public static void main(String[] args) throws SQLException {
    if (args.length != 1) {
      throw new IllegalArgumentException("Give one argument: the JDBC URL of a PostgreSQL");
    }
    System.out.println("| Work | `synchronous_commit` | Hand-written, us | Detent, us | Ratio |");
    System.out.println("|---|---|---|---|---|");
    int late = 4 * (WARM_UP_ROUNDS + ROUNDS) * MACHINES_A_ROUND;
    for (boolean waitsForDisk : new boolean[] {false, true}) {
      try (PostgresShop shop = new PostgresShop(args[0], waitsForDisk, OPEN_ORDERS, late)) {
        measure(shop, waitsForDisk ? "on" : "off");
      }
    }
  }

  private static void measure(PostgresShop shop, String commits) throws SQLException {
    SplittableRandom random = new SplittableRandom(1);
    compare(
        "An event | " + commits,
        1,
        () -> shop.handWritten.changeAddress(key(random), address(random)),
        () -> shop.store.fire(key(random), new ChangeAddress(address(random))));
    Turn expireByHand =
        () -> {
          for (int i = 0; i < BATCH; i++) {
            shop.handWritten.expireNext();
          }
        };
    compare(
        "A due timer | " + commits,
        BATCH,
        expireByHand,
        () -> requireFull(shop.store.fireDueTimers(BATCH)));
    compare(
        "A due timer, with `batchSize(" + BATCH + ")` | " + commits,
        BATCH,
        expireByHand,
        () -> requireFull(shop.batching.fireDueTimers(BATCH)));
  }

  private static String key(SplittableRandom random) {
    return "open-" + random.nextInt(OPEN_ORDERS);
  }

  private static String address(SplittableRandom random) {
    return random.nextInt(1000) + " Mill Lane";
  }

  private static void requireFull(Sweep sweep) {
    if (sweep.saved() != BATCH) {
      throw new IllegalStateException("Expected " + BATCH + " saved, but got " + sweep);
    }
  }

  private static void compare(String work, int machinesATurn, Turn handWritten, Turn detent)
      throws SQLException {
    double[] byHand = new double[ROUNDS];
    double[] byStore = new double[ROUNDS];
    double[] ratios = new double[ROUNDS];
    Turn[] contenders = {handWritten, detent};
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      long[] nanos = new long[2];
      for (int turn = 0; turn < 2 * MACHINES_A_ROUND / machinesATurn; turn++) {
        int next = (turn + turn / 2) % 2; // 0 1, 1 0, 0 1: each goes first as often.
        long start = System.nanoTime();
        contenders[next].take();
        nanos[next] += System.nanoTime() - start;
      }
      if (round >= 0) {
        byHand[round] = nanos[0] / 1000.0 / MACHINES_A_ROUND;
        byStore[round] = nanos[1] / 1000.0 / MACHINES_A_ROUND;
        ratios[round] = byStore[round] / byHand[round];
      }
    }
    System.out.printf(
        "| %s | %s | %s | %s |%n",
        work,
        StoreReport.spread("%.0f", byHand),
        StoreReport.spread("%.0f", byStore),
        StoreReport.spread("%.2f", ratios));
  }
}
