package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.detent.builds.scale.RivalRegions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code @Never} at the most regions that a machine can have. */
class ProofsIT {
  @TempDir Path work;

  @Test
  void aRingOfPhilosophersIsProved() throws IOException {
    assertThat(messages(RivalRegions.philosophers(64))).isEmpty();
  }

  @Test
  void anInterlockingIsProved() throws IOException {
    assertThat(messages(RivalRegions.interlocking(64))).isEmpty();
  }

  @Test
  void oneCarelessPhilosopherIsOneError() throws IOException {
    assertThat(messages(RivalRegions.philosophers(64).withCareless(63)))
        .containsExactly(
            "ERROR [fsm:never-violated] Eating0 and Eating63 are active together after: HUNGER0, EAT0,"
                + " HUNGER63, EAT63. The in of \"EAT63 [in Fasting62] -> Eating63\" of Hungry63 still"
                + " holds then. Make it name a state that excludes Eating0, such as Fasting0.");
  }

  @Test
  void oneCarelessRouteIsOneError() throws IOException {
    assertThat(messages(RivalRegions.interlocking(64).withCareless(40)))
        .containsExactly(
            "ERROR [fsm:never-violated] Held40 and Held41 are active together after: SET41, SET40. The"
                + " in of \"SET40 [in Free33, in Free38, in Free39, in Free42, in Free47] -> Held40\""
                + " of Free40 still holds then. Make it name a state that excludes Held41, such as"
                + " Free41.");
  }

  private List<String> messages(RivalRegions chart) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    String classPath = System.getProperty("java.class.path");
    List<String> options =
        List.of("-proc:only", "-d", work.toString(), "-processorpath", classPath);
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(chart.write(work));
      javac.getTask(null, files, messages, options, null, sources).call();
    }
    assertThat(work.resolve("RivalsMachine.java").toFile().exists()).isTrue();
    return messages.getDiagnostics().stream()
        .map(message -> message.getKind() + " " + message.getMessage(Locale.ROOT))
        .toList();
  }
}
