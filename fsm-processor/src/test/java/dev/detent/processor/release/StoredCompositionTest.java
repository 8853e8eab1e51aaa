package dev.detent.processor.release;

import static dev.detent.processor.release.Samples.edit;
import static dev.detent.processor.release.Samples.migrated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the gate makes of edits to copies of a subchart, and of what only a failure leads to. */
final class StoredCompositionTest extends GateFixture {
  private static final String LIGHT = "idOffset = 100";
  private static final String HEAVY = "idOffset = 200";

  private final String boss = Files.readString(Path.of("src/test/resources/lock-v1/Boss.java"));

  StoredCompositionTest() throws IOException {}

  @BeforeEach
  void releaseTheBoss() throws IOException {
    release(boss);
  }

  @Test
  void aNewOffsetIsOneError() {
    assertBreaks(
        edit(boss, HEAVY, "idOffset = 300"),
        "a machine in Heavy.WindUp (id 201)",
        "Give Heavy its idOffset of 200 back",
        "ids = {201, 202, 203}");
  }

  @Test
  void swappedOffsetsAreOneError() {
    assertBreaks(
        edit(boss, LIGHT, "SWAP", HEAVY, LIGHT, "SWAP", HEAVY),
        "it would come back as Heavy.WindUp",
        "Give Light its idOffset of 100 back and Heavy its idOffset of 200 back");
  }

  @Test
  void anOffsetThatAnotherCopyTakesOverIsOneWarning() {
    String shifted = edit(boss, HEAVY, "idOffset = 300", LIGHT, HEAVY);

    assertSays(
        "moved-name",
        migrated(shifted, "101, 102, 103"),
        "stored Heavy.WindUp under the id 201, which is Light.WindUp now",
        "ids = {201, 202, 203}");
  }

  @Test
  void aFormerIdInASubchartServesEveryCopy() {
    assertPasses(edit(boss, "id = 2)", "id = 7, formerIds = 2)"));
  }

  @Test
  void aReleasedPopInACopySawNoEntryFromOutsideIt() throws IOException {
    String shop =
        """
        @StateMachine(initial = Shop.Home.class, events = Shop.Event.class, persistent = true)
        class Shop {
          enum Event { OPEN, BACK }

          @State(id = 1) @OnEvent(named = "OPEN", to = Help.class, push = true) static class Home {}

          @State(id = 2) @Include(value = Pages.class, idOffset = 100)
          @OnEvent(named = "BACK", to = Closed.class)
          static class Help {}

          @State(id = 3, terminal = true) static class Closed {}
        }

        @Subchart
        class Pages {
          @State(id = 1) @OnEvent(named = "BACK", to = Pop.class) static class First {}
        }
        """;
    release(shop);

    assertBreaks(edit(shop, "id = 3", "id = 4"), "Closed (id 3)", "after: OPEN, BACK");
  }

  @Test
  void aStateThatOnlyAFailureLeadsToCanHaveBeenStored() {
    assertBreaks(
        edit(boss, "id = 30", "id = 31"), "can have stored a machine in Broken (id 30), and");
  }

  @Test
  void aStateMayGainOrLoseTimed() {
    assertPasses(edit(boss, ", timed = true", "", "id = 20)", "id = 20, timed = true)"));
  }
}
