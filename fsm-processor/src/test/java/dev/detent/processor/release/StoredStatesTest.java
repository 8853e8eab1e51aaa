package dev.detent.processor.release;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.processor.release.Samples.CLAIM;
import static dev.detent.processor.release.Samples.JOB;
import static dev.detent.processor.release.Samples.PLAYER;
import static dev.detent.processor.release.Samples.edit;
import static dev.detent.processor.release.Samples.migrated;

import dev.detent.processor.testing.Report;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What the gate makes of edits to states, histories and their ids. */
final class StoredStatesTest extends GateFixture {
  private static final String RENUMBERED = edit(CLAIM, "id = 2", "id = 20");

  @Test
  void renamesNewLeavesAndFormerIdsPass() throws IOException {
    release(CLAIM);

    assertPasses(
        edit(
            CLAIM,
            "Reviewing",
            "UnderReview",
            "id = 2",
            "id = 0, formerIds = 2",
            "static class Filed {}",
            "static class Filed {} @State(id = 7, terminal = true) static class Lost {}"));
  }

  @Test
  void aRemovedIdIsNamedWithItsReleaseItsRemediesAndTheWayThere() throws IOException {
    release(CLAIM);

    assertThat(assertSays("breaks-stored", RENUMBERED))
        .isEqualTo(
            "[fsm:breaks-stored] Release 1.4 can have stored a machine in Reviewing (id 2), and restore would refuse it:"
                + " no state has the id 2 now. Add 2 to the formerIds of the state that replaces it, or write a migration"
                + " and add @Migrated(release = \"1.4\", ids = {2}) to Claim. It was there after: REVIEW.");
  }

  @Test
  void finishedMachinesAreStoredToo() throws IOException {
    release(CLAIM);

    assertBreaks(edit(CLAIM, "id = 3", "id = 30"), "a machine in Approved (id 3)");
  }

  @Test
  void migratedCoversOnlyItsOwnReleaseAndIds() throws IOException {
    releases.add("1.3", CLAIM).add("1.4", CLAIM);

    assertSays("breaks-stored", RENUMBERED, "Releases 1.3 and 1.4 can", "and the same for 1.4");
    assertSays("breaks-stored", migrated(RENUMBERED, "2"), "Release 1.3 can");
    assertSays("breaks-stored", migrated(RENUMBERED, "1, 3, -1"), "Releases 1.3 and 1.4 can");
    assertPasses("@Migrated(release = \"1.3\", ids = 2) " + migrated(RENUMBERED, "2"));
  }

  @Test
  void migratedBelongsOnTheRoot() throws IOException {
    release(CLAIM);

    assertSays(
        "invalid-structure",
        edit(CLAIM, "@State(id = 2)", migrated("@State(id = 2)", "2")),
        "Move it from Reviewing to the root");
  }

  @Test
  void swappedIdsAreOneError() throws IOException {
    release(CLAIM);

    assertBreaks(
        edit(CLAIM, "id = 3", "id = X", "id = 4", "id = 3", "id = X", "id = 4"),
        "Approved (id 3), and it would come back as Rejected",
        "ids = {3, 4}");
  }

  @Test
  void idsThatAreSwappedThroughFormerIdsOrInARingAreFoundToo() throws IOException {
    release(CLAIM);

    assertBreaks(
        edit(CLAIM, "id = 3", "id = 13, formerIds = 4", "id = 4", "id = 14, formerIds = 3"),
        "Approved and Rejected have swapped ids");
    assertBreaks(
        edit(CLAIM, "id = 2", "id = X", "id = 4", "id = 2", "id = 3", "id = 4", "id = X", "id = 3"),
        "ids = {2, 3, 4}");
  }

  @Test
  void aNameThatLeavesALivingIdIsAWarning() throws IOException {
    release(CLAIM);
    String moved =
        edit(
            CLAIM,
            "@State(id = 3, terminal = true)",
            "@State(id = 3, terminal = true) static class Paid {} @State(id = 5, terminal = true)");

    assertSays("moved-name", moved, "stored Approved under the id 3, which is Paid now");
    assertPasses(migrated(moved, "3"));
  }

  @Test
  void aLeafThatGainsChildrenMustHandItsIdDown() throws IOException {
    release(CLAIM);
    String split =
        edit(
            CLAIM,
            "class Reviewing {}",
            "class Reviewing { @State(id = 7) static class First {} }");

    assertBreaks(split, "Reviewing (id 2) has child states");
    assertPasses(edit(split, "id = 2", "id = 8", "id = 7", "id = 7, formerIds = 2"));
  }

  @Test
  void aNewRegionIsMissingFromTheSnapshot() throws IOException {
    release(JOB);

    assertBreaks(
        edit(
            JOB,
            "/* regions */",
            "@State(id = 10) static class Audit { @State(id = 11, terminal = true) static class Ok {} }"),
        "no state for the region Audit (id 10) of Work (id 1)");
  }

  @Test
  void regionsThatBecomeAlternativesCannotBeRestoredTogether() throws IOException {
    release(JOB);

    assertBreaks(
        edit(
            JOB,
            "parallel = true) @OnDone",
            "initial = Work.Money.class) @OnEvent(named = \"PACK\", to = Done.class) @OnDone"),
        "a machine in Owed (id 3) and Loose (id 6)",
        "only one child of Work (id 1)");
  }

  @Test
  void aLeafRemovedFromARegionIsNotAlsoAMissingRegion() throws IOException {
    release(JOB);

    assertBreaks(edit(JOB, "id = 6", "id = 16"), "no state has the id 6");
  }

  @Test
  void aMigratedRegionHidesNoFaultElsewhere() throws IOException {
    release(JOB);
    String rebuilt =
        migrated(edit(JOB, "id = 5", "id = 15", "id = 6", "id = 16", "id = 7", "id = 17"), "5, 15");

    assertPasses(rebuilt);
    assertBreaks(
        edit(rebuilt, "class Owed {}", "class Owed { @State(id = 20) static class Billed {} }"),
        "Owed (id 3) has child states");
  }

  @Test
  void aHistoryNeedsItsIdAndWhatItRemembers() throws IOException {
    release(PLAYER);

    assertBreaks(edit(PLAYER, "id = 9", "id = 19"), "no history has the id 9");
    assertBreaks(edit(PLAYER, "id = 3", "id = 13"), "history Last (id 9) remembers Disc (id 3)");
    assertBreaks(edit(PLAYER, "id = 9", "id = 9, deep = true"), "Keep the history shallow");
  }

  @Test
  void aDeepHistoryMayBecomeShallow() throws IOException {
    release(edit(PLAYER, "id = 9", "id = 9, deep = true"));

    assertPasses(PLAYER);
  }

  @Test
  void theIdOfACompositeMattersOnlyIfSomethingStoresIt() throws IOException {
    String renumbered = edit(PLAYER, "id = 1,", "id = 11,");
    release(PLAYER);
    assertPasses(renumbered);

    release(edit(PLAYER, "to = Disc.class", "to = Disc.class, push = true"));
    assertBreaks(renumbered, "a stack entry that belongs to On (id 1)");
  }

  @Test
  void aStateThatOnlyResumeInLeadsToIsAWarning() throws IOException {
    release(
        edit(
            CLAIM,
            "static class Filed {}",
            "static class Filed {} @State(id = 7) static class Legacy {}"));

    assertSays("release-unproved", CLAIM, "Legacy (id 7) only through resumeIn");
    assertPasses(migrated(CLAIM, "7"));
  }

  @Test
  void everyFaultOfAReleaseIsReportedInOneRun() throws IOException {
    release(CLAIM);

    assertThat(
            releases.check(edit(RENUMBERED, "id = 3", "id = 30")).stream()
                .map(Report::tag)
                .toList())
        .containsExactly("breaks-stored", "breaks-stored");
  }
}
