package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Comparing traces would say nothing about {@code @OnError} if the walks never took one. */
class ErrorChartsTest {
  @Test
  void theWalksTakeAnErrorStepAfterEverySortOfMethod() {
    Set<String> sorts = new TreeSet<>();
    for (RandomChart chart : RandomChart.batchWithErrors()) {
      for (int seed : List.of(2, 4)) {
        Walk walk = new Walk(chart, seed);
        World world = walk.newWorld();
        String thrower = "";
        for (String line : walk.run(new Interpreter(chart, world, true), world, () -> {})) {
          if (line.startsWith("onError ")) {
            thrower = line.substring("onError ".length()).split("[^a-z]", -1)[0];
          } else if (line.startsWith("onTransition") && line.contains(", ERROR, ")) {
            sorts.add(thrower);
          }
        }
      }
    }

    assertThat(sorts).containsAtLeast("guard", "action", "enter", "exit", "delay", "update");
  }
}
