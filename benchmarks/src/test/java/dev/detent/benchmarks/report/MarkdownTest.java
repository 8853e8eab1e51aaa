package dev.detent.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownTest {
  @TempDir Path folder;

  /** A run that has been through its file. */
  private Run run(String jdk, String... samples) throws IOException {
    Results results = new Results();
    List.of(samples).forEach(results::addLine);
    Path file = folder.resolve("samples");
    new Run(jdk, "made up", results).write(file);
    return Run.read(file);
  }

  @Test
  void twoJdksShareTheTwoTables() throws IOException {
    Run older =
        run(
            "JDK 17",
            "score TICK SWITCH 2",
            "score TICK SWITCH 4",
            "score TICK DETENT 2",
            "score TICK DETENT 4.8",
            "garbage TICK DETENT 0",
            "score SIZE_DOOR DETENT 48");
    Run newer =
        run("JDK 25", "score TICK SWITCH 2", "score TICK DETENT 3", "score SIZE_DOOR DETENT 48");

    assertThat(Markdown.tables(List.of(older, newer)))
        .isEqualTo(
            """
            | Work | Target | JDK 17 | JDK 25 |
            |---|---|---|---|
            | Tick, 10,000 agents | at most 1.2x hand-written | 1.10x (1.00 to 1.20) | **1.50x, missed** |
            | Size of a door | at most 40 B | **48 B, missed** | **48 B, missed** |
            | Every event, tick and checkpoint | no garbage | 0.00 B | - |

            | JDK 17 / JDK 25 | hand-written | Detent |
            |---|---|---|
            | Tick, 10,000 agents, ns | 3.00 / 2.00 | 3.40 / 3.00 |
            | Size of a door, B | - | 48 |
            """);
  }

  @Test
  void aLaterRunOfOneJdkReplacesWholeWorks() throws IOException {
    Run first =
        run("JDK 17", "score TICK SWITCH 2", "score TICK DETENT 9", "score TIMERS DETENT 5");
    Run second = run("JDK 17", "score TICK DETENT 3");

    assertThat(Markdown.tables(List.of(first, second)))
        .endsWith(
            """
            | JDK 17 | Detent |
            |---|---|
            | Tick, 10,000 agents, ns | 3.00 |
            | Timers, ns | 5.00 |
            """);
  }

  @Test
  void aFileWithSomethingElseInItIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "JDK 17\nabout\nscore TICK\n");

    assertThat(assertThrows(IllegalArgumentException.class, () -> Run.read(file)))
        .hasMessageThat()
        .isEqualTo(file + ": \"score TICK\" is not a sample.");
  }
}
