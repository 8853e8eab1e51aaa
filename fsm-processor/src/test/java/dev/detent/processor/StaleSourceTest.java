package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

final class StaleSourceTest {
  private static final Source DOOR =
      new Source(
          "Door",
          """
          import dev.detent.annotations.*;

          @StateMachine
          class Door {
            @State(id = 1, terminal = true) static class Shut {}
          }
          """);

  @Test
  void theLastBuildsMachineAmongTheSourcesIsNamedAsTheCause() throws IOException {
    CharSequence generated =
        new Javac()
            .compile(List.of(DOOR))
            .generatedSourceFile("DoorMachine")
            .orElseThrow()
            .getCharContent(false);

    List<Report> reports =
        Report.of(
            new Javac().compile(List.of(DOOR, new Source("DoorMachine", generated.toString()))));

    assertThat(reports.stream().map(Report::text).toList())
        .containsExactly(
            "[fsm:duplicate-name] DoorMachine cannot be generated, because the one that an earlier build generated is among the files being compiled. Leave the folder of generated sources out of them, or delete that file.");
  }
}
