package dev.detent.processor.release;

import static dev.detent.processor.release.Samples.CLAIM;
import static dev.detent.processor.release.Samples.JOB;
import static dev.detent.processor.release.Samples.edit;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Edits after which every snapshot is restored, but some machines cannot go on. */
final class StuckAfterRestoreTest extends GateFixture {
  /** No new machine packs before it is paid for, and payment is taken only until it has packed. */
  private static final String[] PAY_FIRST = {
    "\"PAY\", to", "\"PAY\", in = Goods.Loose.class, to",
    "\"PACK\", to", "\"PACK\", in = Money.Paid.class, to"
  };

  @Test
  void aStateThatNewMachinesNeverEnterMustStillLeadSomewhere() throws IOException {
    release(CLAIM);

    assertBreaks(
        edit(
            CLAIM,
            "to = Reviewing.class",
            "to = Approved.class",
            "@OnEvent(named = \"APPROVE\", to = Approved.class)",
            "",
            "@OnEvent(named = \"REJECT\", to = Rejected.class)",
            ""),
        "a machine in Reviewing (id 2), and it would come back stuck");
  }

  @Test
  void aCombinationThatOnlyTheReleaseReachedCanBeStuck() throws IOException {
    release(JOB);

    assertBreaks(
        edit(JOB, PAY_FIRST), "Owed (id 3) and Packed (id 7)", "come back stuck", "after: PACK.");
  }

  @Test
  void aMachineThatWasStuckAlreadyIsNotHeldAgainstTheEdit() throws IOException {
    release(edit(JOB, PAY_FIRST[0], PAY_FIRST[1]));

    assertPasses(edit(JOB, PAY_FIRST));
  }

  @Test
  void aStateMergedIntoATerminalOneCompletes() throws IOException {
    release(JOB);

    assertPasses(
        edit(JOB, "id = 6)", "id = 16)", "Loose", "Picked", "id = 7,", "id = 7, formerIds = 6,"));
  }

  @Test
  void twelveUnrelatedRegionsNeitherHideAFaultNorRaiseADoubt() throws IOException {
    String wide = withUnrelatedRegions(JOB);
    release(wide);

    assertBreaks(edit(wide, PAY_FIRST), "Owed (id 3) and Packed (id 7),", "come back stuck");
    assertSays(
        "breaks-stored",
        edit(wide, "id = 213", "id = 999"),
        "can have stored a machine in C21 (id 213)");
  }

  @Test
  void besideUnrelatedRegionsACombinationThatWasNeverStoredIsNoAlarm() throws IOException {
    String wide = withUnrelatedRegions(JOB);
    release(edit(wide, PAY_FIRST[2], PAY_FIRST[3]));

    assertPasses(edit(wide, PAY_FIRST));
  }

  private static String withUnrelatedRegions(String job) {
    StringBuilder events = new StringBuilder();
    StringBuilder regions = new StringBuilder();
    for (int i = 10; i < 22; i++) {
      events.append(", STEP").append(i);
      regions.append(
          """
          @State(id = N0, initial = RN.AN.class) static class RN {
            @State(id = N1) @OnEvent(named = "STEPN", to = BN.class) static class AN {}
            @State(id = N2) @OnEvent(named = "STEPN", to = CN.class) static class BN {}
            @State(id = N3, terminal = true) static class CN {}
          }
          """
              .replace("N", String.valueOf(i)));
    }
    return edit(job, "/* events */", events.toString(), "/* regions */", regions.toString());
  }
}
