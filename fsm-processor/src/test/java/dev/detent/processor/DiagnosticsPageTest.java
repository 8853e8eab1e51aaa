package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.processor.report.Message;
import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Releases;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps docs/diagnostics.md complete and true. */
final class DiagnosticsPageTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```\\w+\n(.*?)```");
  private static final Pattern OPTION = Pattern.compile("-Afsm\\S+");
  private static final String RELEASED = "// Released as 1.4";

  @TempDir Path releases;

  /** A section about the release gate begins with the source of an earlier release. */
  record Section(
      String tag, String severity, String released, String wrong, String message, String right) {
    @Override
    public String toString() {
      return tag;
    }
  }

  private static String page() throws IOException {
    return Files.readString(Path.of("../docs/diagnostics.md"));
  }

  static Stream<Section> sections() throws IOException {
    String[] halves = page().split("\n## Warnings\n", 2);
    return Stream.concat(sections(halves[0], "error"), sections(halves[1], "warning"));
  }

  private static Stream<Section> sections(String text, String severity) {
    return Stream.of(text.split("\n### ")).skip(1).flatMap(section -> examples(section, severity));
  }

  /** A tag's own example, and one for each subheading. */
  private static Stream<Section> examples(String text, String severity) {
    String tag = text.substring(0, text.indexOf('\n'));
    return Stream.of(text.split("\n#### ")).map(part -> section(tag, part, severity));
  }

  private static Section section(String tag, String text, String severity) {
    List<String> blocks = BLOCK.matcher(text).results().map(block -> block.group(1)).toList();
    String released = blocks.get(0).startsWith(RELEASED) ? blocks.get(0) : "";
    blocks = blocks.subList(released.isEmpty() ? 0 : 1, blocks.size());
    String message = blocks.get(1).strip().replaceAll("\\s*\n\\s*", " ");
    return new Section(tag, severity, released, blocks.get(0), message, blocks.get(2));
  }

  @Test
  void everyTagHasASectionAndALinkToIt() throws IOException {
    List<String> catalogue =
        Stream.of(Message.values())
            .map(message -> message.tag().key().substring("fsm:".length()))
            .distinct()
            .toList();

    assertThat(sections().map(Section::tag).distinct().toList())
        .containsExactlyElementsIn(catalogue);
    for (String tag : catalogue) {
      assertThat(page()).contains("[`" + tag + "`](#" + tag + ")");
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("sections")
  void theWrongExampleGivesTheMessageShown(Section section) throws IOException {
    List<Report> reports = compile(section, section.wrong());

    assertThat(reports.stream().map(Report::text).toList()).containsExactly(section.message());
    assertThat(reports.get(0).tag()).isEqualTo(section.tag());
    assertThat(reports.get(0).severity()).isEqualTo(section.severity());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("sections")
  void theRightExampleGivesNone(Section section) throws IOException {
    assertThat(compile(section, section.right())).isEmpty();
  }

  private List<Report> compile(Section section, String example) throws IOException {
    Releases folder = new Releases(releases);
    if (!section.released().isEmpty()) {
      folder.add("1.4", section.released());
    }
    String[] options =
        OPTION
            .matcher(example)
            .results()
            .map(option -> option.group().replace("-Afsm.released=releases", folder.option()))
            .toArray(String[]::new);
    Source source = new Source("Door", "import dev.detent.annotations.*;\n" + example);
    return Report.of(new Javac().withOptions(options).compile(List.of(source)));
  }
}
