package dev.detent.processor.release;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.processor.testing.Releases;
import dev.detent.processor.testing.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty folder of releases. */
abstract class GateFixture {
  private static final Pattern REMEDY = Pattern.compile("@Migrated\\(.*?}\\)");

  Releases releases;

  @BeforeEach
  void startWithNoRelease(@TempDir Path directory) {
    releases = new Releases(directory);
  }

  void release(String source) throws IOException {
    releases.add("1.4", source);
  }

  void assertPasses(String source) {
    assertThat(releases.check(source)).isEmpty();
  }

  /** Returns the one message. */
  String assertSays(String tag, String source, String... phrases) {
    List<Report> reports = releases.check(source);
    assertThat(reports).hasSize(1);
    assertThat(reports.get(0).text()).startsWith("[fsm:" + tag + "]");
    for (String phrase : phrases) {
      assertThat(reports.get(0).text()).contains(phrase);
    }
    return reports.get(0).text();
  }

  /**
   * Also pastes in the {@code @Migrated} that the error offers, which must be all that it takes.
   */
  void assertBreaks(String source, String... phrases) {
    Matcher remedy = REMEDY.matcher(assertSays("breaks-stored", source, phrases));
    assertThat(remedy.find()).isTrue();
    assertPasses(source.replace("@StateMachine", remedy.group() + " @StateMachine"));
  }
}
