package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Counters;

/**
 * Run in a fresh JVM: prints the nanoseconds that it takes to start a merchant, and to run its
 * timers until it has come back to work through its history.
 */
public final class ColdMerchant {
  private ColdMerchant() {}

  /** Needs no arguments. */
  public static void main(String[] args) {
    Counters counters = new Counters();
    Body body = new Body(counters);

    long start = System.nanoTime();
    MerchantMachine merchant = MerchantMachine.start(body);
    merchant.update(8.6f);
    System.out.println(System.nanoTime() - start);

    Counters expected = new Counters();
    new SwitchMerchant(expected).update(8.6f, Actor.nanos(8.6f));
    if (!counters.totals().equals(expected.totals())) {
      throw new IllegalStateException("The merchant ran other hooks: " + counters.totals());
    }
  }
}
