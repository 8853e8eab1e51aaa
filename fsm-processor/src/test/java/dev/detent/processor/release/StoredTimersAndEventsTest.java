package dev.detent.processor.release;

import static dev.detent.processor.release.Samples.CLAIM;
import static dev.detent.processor.release.Samples.edit;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What the gate makes of edits to timers, and to the events that can be stored deferred. */
final class StoredTimersAndEventsTest extends GateFixture {
  private static final String TIMER = "value = 1000, to = Rejected.class";

  private static final String INBOX =
      """
      @StateMachine(initial = Inbox.Busy.class, events = Inbox.Mail.class, persistent = true)
      class Inbox {
        sealed interface Mail {}
        record Wake() implements Mail {}
        record Letter() implements Mail {}

        @State(id = 1) @OnEvent(value = Wake.class, to = Free.class) @Defer(Letter.class)
        static class Busy {}

        @State(id = 2) @OnEvent(value = Letter.class, to = Busy.class) static class Free {}
      }
      """;

  @Test
  void aTimerMayChangeItsDelayOrItsEffectButNotBoth() throws IOException {
    release(CLAIM);

    assertPasses(edit(CLAIM, TIMER, "value = 2000, to = Rejected.class"));
    assertPasses(edit(CLAIM, TIMER, "value = 1000, to = Approved.class"));
    assertBreaks(
        edit(CLAIM, TIMER, "value = 2000, to = Approved.class"),
        "a running timer of Filed (id 1)",
        "matches \"after 1 s -> Rejected\"");
  }

  @Test
  void aTimerGainsAnIdOnlyUnchanged() throws IOException {
    release(CLAIM);

    assertPasses(edit(CLAIM, TIMER, "id = \"expiry\", " + TIMER));
    assertBreaks(edit(CLAIM, "value = 1000", "id = \"expiry\", value = 2000"), "if it gains an id");
  }

  @Test
  void aTimerWithAnIdIsKnownByItWhateverItHolds() throws IOException {
    String id = "id = \"100% a=b, \\\\u0020 \\n# 李\\u200b\", ";
    release(edit(CLAIM, TIMER, id + TIMER));

    assertPasses(edit(CLAIM, TIMER, id + "value = 2000, to = Approved.class"));
    assertBreaks(
        edit(CLAIM, TIMER, "id = \"other\", " + TIMER),
        "Keep an @After with " + id.replaceAll(", $", ""));
  }

  @Test
  void aTimerFollowsItsStateIntoAMerge() throws IOException {
    release(CLAIM);
    String merged = edit(CLAIM, "id = 1)", "id = 11, formerIds = 1)");

    assertPasses(merged);
    assertBreaks(edit(merged, "@After(" + TIMER + ")", ""), "no single @After of Filed (id 11)");
  }

  @Test
  void onlyAnEventThatCanBeDeferredMustKeepItsName() throws IOException {
    release(CLAIM);

    assertPasses(edit(CLAIM, "APPROVE", "ACCEPT"));
    assertBreaks(
        edit(CLAIM, "NOTE", "REMARK"),
        "the event NOTE, deferred in Reviewing (id 2)",
        "formerEventName");
  }

  @Test
  void anEventThatIsAlwaysTakenIsNeverStored() throws IOException {
    String taken =
        edit(
            CLAIM,
            "@Defer(named = \"NOTE\")",
            "@Defer(named = \"NOTE\") @OnEvent(named = \"NOTE\")");
    release(taken);

    assertPasses(edit(taken, "NOTE", "REMARK"));
  }

  @Test
  void aDeferredClassMayMoveButNotGainANamesake() throws IOException {
    release(INBOX);
    String letter = "record Letter() implements Mail {}";
    String nested = "interface Post { " + letter + " }";

    assertPasses(edit(INBOX, letter, nested, "Letter.class", "Post.Letter.class"));
    assertBreaks(edit(INBOX, letter, letter + nested), "2 events are called Letter now");
  }

  @Test
  void aDeferredClassThatAnOpenChartNoLongerNamesIsAWarning() throws IOException {
    String open = edit(INBOX, "sealed ", "");
    release(open);

    assertSays(
        "release-unproved", edit(open, "Letter.class", "Mail.class"), "admit it with eventType");
  }
}
