package dev.detent.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.benchmarks.Work;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class SmokeIT {
  @Test
  void theScriptReportsEveryWorkAndDrawsAChart(@TempDir Path out) throws Exception {
    Path printed = out.resolve("stdout");
    Path errors = out.resolve("stderr");

    Process run =
        new ProcessBuilder(
                "./run",
                "--no-build",
                "--smoke",
                "--jdk",
                System.getProperty("java.home"),
                "--contenders",
                "switch,detent,gdx-ai",
                "--out",
                out.toString())
            .redirectOutput(printed.toFile())
            .redirectError(errors.toFile())
            .start();
    int status = run.waitFor();

    assertWithMessage(Files.readString(errors)).that(status).isEqualTo(0);
    String report = Files.readString(printed);
    for (Work work : Work.values()) {
      assertThat(report).contains("## " + work.title());
    }
    Path svg = out.resolve("jdk" + Runtime.version().feature() + ".svg");
    Document chart = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
    // Nine works for two contenders, and five of them for gdx-ai.
    assertThat(chart.getElementsByTagName("circle").getLength()).isEqualTo(23);
  }
}
