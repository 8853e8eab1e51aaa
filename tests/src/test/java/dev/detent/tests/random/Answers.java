package dev.detent.tests.random;

import dev.detent.runtime.Step;
import dev.detent.runtime.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A context with which one call can be repeated under every combination of guard answers, returned
 * targets and failures.
 */
public final class Answers {
  /** Past these, a call is taken to be in a loop that could have been left earlier. */
  private static final int MOST_ANSWERS = 6;

  private static final int MOST_ACTIONS = 100;

  /** How many targets {@link #choose} can pick from. */
  static final int MOST_TARGETS = 4;

  /** Ends a run. It is an error, so that no {@code @OnError} takes it. */
  private static final class Loop extends Error {
    private static final long serialVersionUID = 1;

    Loop() {
      super(null, null, false, false);
    }
  }

  private final List<RuntimeException> failures;

  /** For each question of the run under way, how many of its answers are still to be tried. */
  private final List<Integer> script = new ArrayList<>();

  private int asked;
  private int answers;
  private int actions;
  private boolean hasFailed;

  /** One method in each run may throw one of these. */
  Answers(List<RuntimeException> failures) {
    this.failures = failures;
  }

  /** Runs the code once for each combination of the answers that it asks for. */
  void forEachCombination(Runnable code) {
    script.clear();
    do {
      asked = 0;
      answers = 0;
      actions = 0;
      hasFailed = false;
      try {
        code.run();
      } catch (Loop loop) {
        // A run that does not end leaves nothing to store.
      } catch (RuntimeException thrown) {
        // Nor does one whose failure no @OnError takes.
        if (!failures.contains(thrown)) {
          throw thrown;
        }
      }
    } while (advance());
  }

  private boolean advance() {
    while (!script.isEmpty()) {
      int left = script.remove(script.size() - 1);
      if (left > 0) {
        return script.add(left - 1);
      }
    }
    return false;
  }

  private int pick(int choices) {
    if (asked == script.size()) {
      script.add(choices - 1);
    }
    return script.get(asked++);
  }

  private int answer(int choices) {
    if (++answers > MOST_ANSWERS) {
      throw new Loop();
    }
    mayFail();
    return pick(choices);
  }

  private void mayFail() {
    int choice = hasFailed ? failures.size() : pick(failures.size() + 1);
    if (choice < failures.size()) {
      hasFailed = true;
      throw failures.get(choice);
    }
  }

  /** An action or a hook. */
  public void act(String name, Step<?> step, Object event) {
    if (++actions > MOST_ACTIONS) {
      throw new Loop();
    }
    mayFail();
  }

  /** A guard. */
  public boolean guard(String name, Step<?> step, Object event) {
    return answer(2) == 0;
  }

  /** A guard that gives a reason. */
  public Verdict verdict(String name, Step<?> step, Object event) {
    return guard(name, step, event) ? Verdict.ALLOW : Verdict.refuse(name);
  }

  /** A method that returns its target. The number picks the target. */
  public int choose(String name, Step<?> step, Object event) {
    return answer(MOST_TARGETS);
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
