package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** javac empties a class that extends itself, which must not pass for another mistake. */
final class CyclicInheritanceTest {
  private static final String MACHINE =
      """
      import dev.detent.annotations.*;

      class Outer {
        @StateMachine(initial = Root.Only.class)
        static class Root {
          @State(id = 1, terminal = true)
          static class Only {}
        }
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"Outer", "Root"})
  void aRootThatTheCompilerGaveUpOnGetsOnlyTheCompilersErrors(String name) {
    String text = MACHINE.replace("class " + name, "class " + name + " extends " + name);

    List<Report> reports = Report.of(new Javac().compile(List.of(new Source("Outer.java", text))));

    assertThat(reports.stream().map(Report::text).toList())
        .contains("compiler.err.cyclic.inheritance");
    assertThat(reports.stream().filter(report -> !report.tag().isEmpty()).toList()).isEmpty();
  }
}
