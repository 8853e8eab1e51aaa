package dev.detent.processor.release;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.processor.release.Samples.CLAIM;
import static dev.detent.processor.release.Samples.edit;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.detent.processor.testing.Releases;
import dev.detent.processor.testing.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How the gate finds the locks of a machine. */
final class ReleaseFolderTest extends GateFixture {
  private static final String BROKEN = edit(CLAIM, "id = 2", "id = 20");
  private static final String RENAMED = edit(CLAIM, "Claim", "Request");

  private static byte[] lockOf(String source) throws IOException {
    return Releases.locksOf(source).get("ClaimMachine.lock").getBytes(UTF_8);
  }

  @Test
  void anOptionThatNamesNoFolderIsOneError() throws IOException {
    releases.write("file", new byte[0]);

    assertThat(errorsWith(releases.option() + "/missing"))
        .endsWith("missing, which does not exist. " + ADVICE);
    assertThat(errorsWith(releases.option() + "/file")).contains("which is a file");
    assertThat(errorsWith("-Afsm.released"))
        .isEqualTo("[fsm:invalid-option] -Afsm.released names no folder. " + ADVICE);
  }

  private static final String ADVICE =
      "Name the folder that holds a folder of lock files for each release.";

  private static String errorsWith(String option) {
    List<Report> errors =
        Report.of(Releases.compile(CLAIM, option)).stream().filter(Report::isError).toList();
    assertThat(errors).hasSize(1);
    return errors.get(0).text();
  }

  @Test
  void aMachineThatIsNotPersistentHasNoLockAndNeedsNone() throws IOException {
    String passing = edit(CLAIM, ", persistent = true", "");

    assertThat(Releases.locksOf(passing)).isEmpty();
    assertPasses(passing);
  }

  @Test
  void aReleasedMachineMustStayPersistent() throws IOException {
    release(CLAIM);

    assertBreaks(edit(CLAIM, ", persistent = true", ""), "no longer persistent");
  }

  @Test
  void aLockInOneReleaseIsEnough() throws IOException {
    releases.add("1.3", Samples.JOB).add("1.4", CLAIM).write("README.md", new byte[1]);

    assertPasses(CLAIM);
  }

  @Test
  void aRenamedMachineIsUnreleasedUntilItKeepsItsName() throws IOException {
    release(CLAIM);

    assertSays("unreleased", RENAMED, "If it was called ClaimMachine");
    assertPasses(edit(RENAMED, "@StateMachine(", "@StateMachine(name = \"ClaimMachine\", "));
  }

  @Test
  void aLockThatWasRenamedWithItsMachineAsksForAMigration() throws IOException {
    releases.write("1.4/RequestMachine.lock", lockOf(CLAIM));

    assertBreaks(RENAMED, "the class is called RequestMachine now", "ids = {-1}");
    assertBreaks(Samples.migrated(edit(BROKEN, "Claim", "Request"), "-1"), "no state has the id 2");
  }

  @Test
  void aMachineThatMovedToAnotherPackageIsStillChecked() throws IOException {
    release("package before;" + CLAIM);

    assertBreaks("package after;" + BROKEN, "no state has the id 2");
  }

  @Test
  void machinesOfOneNameKeepTheirLocksInSubfolders() throws IOException {
    releases
        .write("1.4/home/ClaimMachine.lock", lockOf("package home;" + CLAIM))
        .write("1.4/car/ClaimMachine.lock", lockOf("package car;" + BROKEN));

    assertPasses("package car;" + BROKEN);
    assertBreaks("package home;" + BROKEN, "no state has the id 2");
    assertSays("invalid-option", "package boat;" + CLAIM, "several locks");
  }

  @Test
  void anExtensionInCapitalsDoesNotHideARelease() throws IOException {
    releases.add("1.3", BROKEN).write("1.4/ClaimMachine.LOCK", lockOf(CLAIM));

    assertBreaks(BROKEN, "Release 1.4");
  }

  @Test
  void aLockOutsideAnyReleaseIsAnError() throws IOException {
    releases.write("ClaimMachine.lock", lockOf(CLAIM));

    assertSays("invalid-option", CLAIM, "belongs to no release");
  }

  @Test
  void whatCannotBeReadIsAnErrorThatNamesTheFile() throws IOException {
    releases.write("1.4/ClaimMachine.lock", new String(lockOf(CLAIM), UTF_8).getBytes(UTF_16));
    assertSays("invalid-option", CLAIM, "ClaimMachine.lock is not UTF-8 text");

    Files.delete(releases.directory().resolve("1.4/ClaimMachine.lock"));
    Files.createDirectory(releases.directory().resolve("1.4/ClaimMachine.lock"));
    assertSays("invalid-option", CLAIM, "ClaimMachine.lock is not a file");
  }
}
