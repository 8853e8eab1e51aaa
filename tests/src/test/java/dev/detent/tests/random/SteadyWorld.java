package dev.detent.tests.random;

import dev.detent.runtime.Step;
import dev.detent.runtime.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands in for {@link World} where a machine is compared with an SCXML interpreter, which asks
 * guards more often. Here a guard changes its answer only when an action or hook has run.
 */
public final class SteadyWorld {
  private static final int CALLS_PER_OPERATION = 150;

  private final int seed;
  private final List<String> calls = new ArrayList<>();
  private int count;

  SteadyWorld(int seed) {
    this.seed = seed;
  }

  /** The actions and hooks that ran since this was last asked. */
  List<String> takeCalls() {
    List<String> taken = List.copyOf(calls);
    calls.clear();
    return taken;
  }

  /** An action or a hook. SCXML has no ticks, so their hooks do nothing. */
  public void act(String name, Step<?> step, Object event) {
    if (calls.size() > CALLS_PER_OPERATION) {
      throw new World.Failure(name);
    }
    if (!name.startsWith("update")) {
      count++;
      calls.add(name);
    }
  }

  /** A guard. */
  public boolean guard(String name, Step<?> step, Object event) {
    return ((seed >>> ((7 * number(name) + count) % 31)) & 1) == 1;
  }

  /** A guard that gives a reason. */
  public Verdict verdict(String name, Step<?> step, Object event) {
    return guard(name, step, event) ? Verdict.ALLOW : Verdict.refuse(name);
  }

  /** A computed delay. */
  public Duration delay(String name, Step<?> step, Object event) {
    return Duration.ofMillis(50L * (1 + number(name) % 8));
  }

  private static int number(String name) {
    return Integer.parseInt(name.replaceAll("\\D", ""));
  }
}
