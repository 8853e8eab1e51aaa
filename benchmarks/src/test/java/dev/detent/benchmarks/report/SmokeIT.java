package dev.detent.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.benchmarks.Work;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmokeIT {
  @TempDir Path out;

  @Test
  void theScriptReportsEveryWorkAndItsSamplesGiveTheSameTables() throws Exception {
    String tables = run("--smoke", "--contenders", "switch,detent", "--out", out.toString());

    for (Work work : Work.values()) {
      assertThat(tables).contains("| " + work.title() + ", " + work.unit() + " |");
    }
    Path samples = out.resolve("jdk" + Runtime.version().feature() + "-smoke.samples");
    assertThat(run("--merge", samples.toString())).isEqualTo(tables);
  }

  private String run(String... options) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("./run", "--no-build", "--jdk", System.getProperty("java.home")));
    command.addAll(List.of(options));
    Path printed = out.resolve("stdout");
    Path errors = out.resolve("stderr");
    int status =
        new ProcessBuilder(command)
            .redirectOutput(printed.toFile())
            .redirectError(errors.toFile())
            .start()
            .waitFor();
    assertWithMessage(Files.readString(errors)).that(status).isEqualTo(0);
    return Files.readString(printed);
  }
}
