package dev.detent.benchmarks;

/**
 * All that hooks and actions do. Each adds a weight of its own, so equal totals show that two
 * machines ran the same hooks and actions, and not merely as many.
 *
 * <p>A test overrides the methods to see the order of the calls. That costs a measured JVM nothing:
 * it never loads the subclass, so the JIT treats them as final.
 */
public class Counters {
  private long entries;
  private long exits;
  private long actions;
  private long guards;

  /** The counters at one moment. */
  public record Totals(long entries, long exits, long actions, long guards) {}

  public void enter(int weight) {
    entries += weight;
  }

  public void exit(int weight) {
    exits += weight;
  }

  public void act(int weight) {
    actions += weight;
  }

  /** Counts a call of a guard, and returns how many there have been. */
  protected long guard() {
    return ++guards;
  }

  public final Totals totals() {
    return new Totals(entries, exits, actions, guards);
  }
}
