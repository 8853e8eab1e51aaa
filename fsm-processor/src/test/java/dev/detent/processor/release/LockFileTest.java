package dev.detent.processor.release;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.processor.release.Samples.CLAIM;
import static dev.detent.processor.release.Samples.edit;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.processor.model.Origin;
import dev.detent.processor.testing.Releases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The format of lock files. Users have files like the fixtures, so those must never be edited. */
final class LockFileTest {
  private static final Path FIXTURES = Path.of("src/test/resources/lock-v1");

  private final String lock = Files.readString(FIXTURES.resolve("LiftMachine.lock"));

  LockFileTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(strings = {"Lift", "Boss"})
  void aMachineIsWrittenAsItsFixtureAndReadingLosesNothing(String root)
      throws IOException, UnreadableLock {
    String name = root + "Machine.lock";
    String fixture = Files.readString(FIXTURES.resolve(name));

    assertThat(Releases.locksOf(Files.readString(FIXTURES.resolve(root + ".java"))))
        .containsExactly(name, fixture);
    assertThat(reread(fixture)).isEqualTo(fixture);
  }

  @Test
  void theOrderOfTheSourceLeavesNoTrace() throws IOException {
    String approve = "@OnEvent(named = \"APPROVE\", to = Approved.class)";
    String approved = "@State(id = 3, terminal = true) static class Approved {}";

    assertThat(
            Releases.locksOf(
                edit(
                    CLAIM,
                    "REVIEW, APPROVE",
                    "APPROVE, REVIEW",
                    approve,
                    "",
                    "@Defer",
                    approve + "@Defer",
                    approved,
                    "",
                    "enum Event",
                    approved + "enum Event")))
        .isEqualTo(Releases.locksOf(CLAIM));
  }

  @Test
  void aFileAsGitOrAnEditorSavesItReadsTheSame() throws UnreadableLock {
    for (String saved :
        List.of(
            "\uFEFF" + lock.replace("\n", "\r\n"),
            lock.replace("\n", "\r"),
            lock.strip(),
            lock.replace("\n  ", "\n\t").replace("\n", " \n\n"),
            "# Copyright the tower's owners\n" + lock)) {
      assertThat(reread(saved)).isEqualTo(lock);
    }
  }

  @Test
  void noLineCanGoMissingUnnoticed() {
    List<String> lines = lock.lines().toList();
    for (int lost = 1; lost < lines.size(); lost++) {
      List<String> rest = new ArrayList<>(lines);
      rest.remove(lost);
      assertThrows(UnreadableLock.class, () -> reread(String.join("\n", rest)));
    }
  }

  @Test
  void aFileThatCannotBeTrustedIsRefusedWithItsCause() {
    assertThat(refusal("")).startsWith("is empty");
    assertThat(refusal("{\"lockfileVersion\": 3}")).startsWith("is not a lock file");
    assertThat(refusal(lock.substring(0, lock.length() / 2))).startsWith("is cut short");
    assertThat(refusal(edit(lock, "id=10", "id=11"))).startsWith("was edited or damaged");
    assertThat(refusal(lock + lock)).startsWith("was edited or damaged");
    assertThat(refusal(edit(lock, "machine class", "<<<<<<< HEAD\nmachine class")))
        .startsWith("has a merge conflict at line 3.");
    assertThat(refusal(edit(lock, "detent-lock 1", "detent-lock 2")))
        .isEqualTo("has the format 2, and this processor reads only format 1. Upgrade Detent.");
  }

  private static String refusal(String text) {
    return assertThrows(UnreadableLock.class, () -> reread(text)).getMessage();
  }

  private static String reread(String text) throws UnreadableLock {
    return LockWriter.write(LockReader.read(text, new Nowhere()));
  }

  private record Nowhere() implements Origin {
    @Override
    public Origin at(String attribute) {
      return this;
    }

    @Override
    public Origin at(String attribute, int index) {
      return this;
    }

    @Override
    public boolean suppresses(String key) {
      return false;
    }

    @Override
    public void report(boolean error, String text) {
      throw new AssertionError(text);
    }
  }
}
