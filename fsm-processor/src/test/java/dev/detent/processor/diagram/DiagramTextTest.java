package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of the diagrams. DiagramsIT, in build-tests, has the real programs draw them. */
class DiagramTextTest {
  @Test
  void aFlatMachineIsItsStatesAndArrowsAlone() throws IOException {
    assertThat(Machines.draw(Machines.LAMP, Format.MERMAID))
        .isEqualTo(
            """
            stateDiagram-v2
              [*] --> s1
              state "DARK" as s1
              state "LIT" as s2
              s1 --> s2 : PRESS
              s2 --> s1 : PRESS
            """);
  }

  @ParameterizedTest
  @EnumSource
  void aStatechartMatchesItsReviewedFile(Format format) throws IOException {
    Path reviewed = Path.of("src/test/resources/diagrams/player" + format.extension);

    assertThat(Machines.draw(Machines.PLAYER, format)).isEqualTo(Files.readString(reviewed));
  }

  @Test
  void aTimedStateSaysSo() throws IOException {
    String lamp = Machines.LAMP.replace("id = 2", "id = 2, timed = true");

    assertThat(Machines.draw(lamp, Format.MERMAID)).contains("s2 : timed");
  }

  @Test
  void onlyAnUnderscoreInsideAWordIsLeftAsItIs() {
    assertThat(Lines.escapeMarkup("_a_b__c [!$d] \"*<;", point -> "{" + point + "}"))
        .isEqualTo("{95}a_b{95}{95}c [!{36}d] {34}{42}{60}{59}");
  }
}
