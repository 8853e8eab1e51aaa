package dev.detent.tests.random;

import dev.detent.runtime.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A context with which one call can be repeated under every combination of guard answers. */
public final class Answers {
  /** How many targets {@link #choose} can pick from. */
  static final int MOST_TARGETS = 4;

  /** Past these, a call is taken to be in a loop that could have been left earlier. */
  private static final int MOST_ANSWERS = 6;

  private static final int MOST_ACTIONS = 100;

  private final List<Boolean> script = new ArrayList<>();
  private int asked;
  private int actions;

  /** Runs the code once for each combination of the answers that it asks for. */
  void forEachCombination(Runnable code) {
    script.clear();
    do {
      asked = 0;
      actions = 0;
      try {
        code.run();
      } catch (World.Failure loop) {
        // A run that does not end leaves nothing to store.
      }
    } while (advance());
  }

  private boolean advance() {
    int last = script.lastIndexOf(false);
    if (last >= 0) {
      script.subList(last, script.size()).clear();
      script.add(true);
    }
    return last >= 0;
  }

  /** An action or a hook. */
  public void act(String name, Step<?> step, Object event) {
    if (++actions > MOST_ACTIONS) {
      throw new World.Failure(name);
    }
  }

  /** A guard. */
  public boolean guard(String name, Step<?> step, Object event) {
    if (asked == MOST_ANSWERS) {
      throw new World.Failure(name);
    }
    if (asked == script.size()) {
      script.add(false);
    }
    return script.get(asked++);
  }

  /** A method that returns its target. The number picks the target. */
  public int choose(String name, Step<?> step, Object event) {
    return (guard(name, step, event) ? 2 : 0) + (guard(name, step, event) ? 1 : 0);
  }

  /** A method tells which data it was given. */
  public void see(int number) {
    // No answer depends on it.
  }

  /** A computed delay: shorter than every fixed one, or longer. */
  public Duration delay(String name, Step<?> step, Object event) {
    return Duration.ofMillis(guard(name, step, event) ? 50 : 550);
  }
}
