package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReturnedTargetsTest {
  private static final String POLL =
      """
      @StateMachine(initial = Chart.Idle.class, events = Chart.Key.class)
      final class Chart {
        enum Key { ASK }
        sealed interface Next {}

        @State(id = 1) record Idle() {
          @OnEvent(named = "ASK") Waiting ask() { return new Waiting(0); }
        }

        @State(id = 2, data = true) record Waiting(int polls) implements Next {
          boolean isOnline() { return true; }
          void count() {}
          @After(value = 100, guard = "isOnline", actions = "count")
          Next poll() { return polls < 3 ? new Waiting(polls + 1) : new Done(); }
        }

        @State(id = 3, terminal = true) record Done() implements Next {}
      }
      """;

  @ParameterizedTest
  @EnumSource
  void dataAndEachTargetAreDrawnAsInTheReviewedFile(Format format) throws IOException {
    Path reviewed = Path.of("src/test/resources/diagrams/poll" + format.extension);

    assertThat(Machines.draw(POLL, format)).isEqualTo(Files.readString(reviewed));
  }
}
