package dev.detent.processor.release;

import static dev.detent.processor.release.Samples.edit;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What the gate makes of states that gain or lose their data. */
final class StoredDataTest extends GateFixture {
  private static final String FETCH =
      """
      @StateMachine(initial = Fetch.Idle.class, events = Fetch.Event.class, persistent = true)
      class Fetch {
        enum Event { GO, NEXT }
        sealed interface Answer {}

        @State(id = 1) record Idle() {
          @OnEvent(named = "GO") Loading go() { return null; }
        }

        @State(id = 2, data = true, initial = Loading.Head.class) record Loading(String uri) {
          @State(id = 3) @OnEvent(named = "NEXT", to = Body.class) record Head() {}
          @State(id = 4) record Body() {
            @After(1000) Answer end() { return null; }
          }
        }

        @State(id = 5, terminal = true) record Loaded() implements Answer {}
        @State(id = 6, terminal = true) record Failed() implements Answer {}
      }
      """;

  @Test
  void aDataClassMayChangeItsNameAndItsFields() throws IOException {
    release(FETCH);

    assertPasses(edit(FETCH, "Loading", "Busy", "String uri", "String uri, int tries"));
    assertPasses(edit(FETCH, "id = 2,", "id = 12, formerIds = 2,"));
  }

  @Test
  void aFinishedMachineNeedsTheDataOfItsLastState() throws IOException {
    release(FETCH);

    assertBreaks(
        edit(FETCH, "id = 6,", "id = 6, data = true,"),
        "a machine in Failed (id 6)",
        "Failed (id 6) carries data, and the snapshot has none for it");
  }

  @Test
  void storedDataNeedsAStateToGoToEvenAboveTheLeaves() throws IOException {
    release(FETCH);

    assertBreaks(edit(FETCH, "data = true, ", "", "String uri", ""), "carries no data now");
    assertBreaks(
        edit(FETCH, "id = 2, data = true", "id = 12", "String uri", ""), "no state has the id 2");
  }

  @Test
  void aStateWithoutDataCannotBeMergedIntoOneWithIt() throws IOException {
    String withData = edit(FETCH, "id = 6,", "id = 6, data = true,");
    release(withData);

    assertBreaks(
        edit(
            withData,
            "id = 5,",
            "id = 15,",
            "Loaded",
            "Cached",
            "id = 6,",
            "id = 6, formerIds = 5,"),
        "a machine in Loaded (id 5)",
        "Failed (id 6) carries data");
  }

  @Test
  void twoObjectsCannotGoToOneState() throws IOException {
    String nested =
        edit(
            FETCH,
            "@OnEvent(named = \"NEXT\", to = Body.class) record Head() {}",
            "record Head() { @OnEvent(named = \"NEXT\") Body next() { return null; } }",
            "id = 4)",
            "id = 4, data = true, initial = Body.Chunk.class)",
            "@After(1000) Answer end() { return null; }",
            "@State(id = 7) record Chunk() { @After(1000) Answer end() { return null; } }");
    release(nested);

    assertBreaks(
        edit(
            nested,
            "id = 4, data = true",
            "id = 14",
            "Body",
            "Rest",
            "id = 2,",
            "id = 2, formerIds = 4,"),
        "would get the data of both Loading (id 2) and Body (id 4)");
  }

  private static final String DESK =
      """
      @StateMachine(initial = Desk.Work.class, events = Desk.Event.class, persistent = true)
      class Desk {
        enum Event { WRITE, LEAVE, BACK }

        @State(id = 1, initial = Work.Blank.class)
        @OnEvent(named = "LEAVE", to = Away.class, push = true)
        static class Work {
          @History(id = 9) static class Last {}
          @State(id = 2) record Blank() { @OnEvent(named = "WRITE") Draft write() { return null; } }
          @State(id = 3, data = true) @OnEvent(named = "WRITE", to = Blank.class)
          record Draft(String text) {}
        }

        @State(id = 4) @OnEvent(named = "BACK", to = Work.class) static class Away {}
      }
      """;

  @Test
  void aStoredHistoryCannotLeadBackIntoADataState() throws IOException {
    assertRemembered(
        "@OnEvent(named = \"BACK\", to = Work.Last.class)", "history Last (id 9) remembers Draft");
  }

  @Test
  void aStoredStackCannotLeadBackIntoADataState() throws IOException {
    assertRemembered("@OnEvent(named = \"BACK\", to = Pop.class)", "has pushed Draft");
  }

  @Test
  void aStoredHistoryCannotLeadBackIntoOneAsAnInitialState() throws IOException {
    release(DESK);
    String resuming =
        edit(
            edit(
                edit(DESK, "to = Away.class", "in = Work.Blank.class, to = Away.class"),
                "@History(id = 9)",
                "@History(id = 9, fallback = Blank.class)"),
            "initial = Work.Blank.class",
            "initial = Work.Last.class");

    assertBreaks(resuming, "history Last (id 9) remembers Draft");
  }

  /** The release remembers Draft but never goes back. The next one does, and cannot remember it. */
  private void assertRemembered(String wayBack, String phrase) throws IOException {
    release(DESK);
    String staying = edit(DESK, "to = Away.class", "in = Work.Blank.class, to = Away.class");

    assertPasses(staying);
    assertBreaks(edit(staying, "@OnEvent(named = \"BACK\", to = Work.class)", wayBack), phrase);
  }

  @Test
  void aTimerIsKnownByAllThatItsMethodMayReturn() throws IOException {
    release(FETCH);
    String fewer = edit(FETCH, "Failed() implements Answer", "Failed()");

    assertPasses(fewer);
    assertPasses(edit(FETCH, "1000", "2000"));
    assertBreaks(edit(fewer, "1000", "2000"), "-> Loaded or Failed");
  }
}
