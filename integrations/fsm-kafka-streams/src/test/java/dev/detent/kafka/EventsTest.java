package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.kafka.Tab.Add;
import dev.detent.kafka.Tab.Bill;
import dev.detent.kafka.Tab.Close;
import dev.detent.kafka.Tab.Event;
import dev.detent.kafka.Tab.Note;
import dev.detent.kafka.Tab.Reopen;
import dev.detent.kafka.TabMachine.StateId;
import java.time.Duration;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.errors.StreamsException;
import org.apache.kafka.streams.kstream.Consumed;
import org.junit.jupiter.api.Test;

class EventsTest extends TabRig {
  @Test
  void eachKeyHasAMachineWhoseTransitionsAreEmittedInOrder() {
    start();

    send("ann", new Add(300));
    send("bob", new Add(50));
    send("ann", new Add(200), new Close());

    assertThat(changes)
        .containsExactly(
            "ann OPEN>OPEN 300", "bob OPEN>OPEN 50", "ann OPEN>OPEN 500", "ann OPEN>CLOSING 500")
        .inOrder();
    assertThat(tab("ann").state()).isEqualTo(StateId.CLOSING);
    assertThat(tab("bob").context().cents).isEqualTo(50);
    assertThat(dead).isEmpty();
  }

  @Test
  void rejectedEventsAreDeadLettersThatSayWhatWouldWork() {
    start();

    send("ann", new Add(1), new Reopen(), new Close(), new Close());

    assertThat(dead).containsExactly("ann REFUSED Reopen[]", "ann UNHANDLED Close[]").inOrder();
    assertThat(letters.get(1).message()).contains("Reopen");
  }

  @Test
  void aFailingEventStoresAndEmitsNothingButItsDeadLetter() {
    start();

    send("ann", new Add(300), new Add(-100), new Add(1));

    assertThat(dead).containsExactly("ann FAILED Add[cents=-100]");
    assertThat(letters.get(0).failure()).hasMessageThat().isEqualTo("no refunds");
    assertThat(changes).containsExactly("ann OPEN>OPEN 300", "ann OPEN>OPEN 301").inOrder();
  }

  @Test
  void aFirstEventThatHasNoEffectLeavesNoMachine() {
    start();

    send("ann", new Reopen(), new Add(-1));

    assertThat(dead).containsExactly("ann REFUSED Reopen[]", "ann FAILED Add[cents=-1]");
    assertThat(entries()).isEmpty();
  }

  @Test
  void aContextThatCannotBeMadeIsADeadLetter() {
    start(
        events ->
            tabs.attachTo(
                events,
                (key, event) -> {
                  throw new IllegalArgumentException("unknown guest");
                }));

    send("ann", new Add(1));

    assertThat(dead).containsExactly("ann FAILED Add[cents=1]");
    assertThat(letters.get(0).message()).contains("unknown guest");
  }

  @Test
  void commandsStartAMachineOnceAndOnlyThenFireAtIt() {
    Bill carriedOver = new Bill();
    carriedOver.cents = 70;
    Command<Event, Bill> begin = new Command.Start<>(carriedOver);
    start(
        events ->
            tabs.attachTo(
                events.mapValues(
                    e -> e instanceof Note ? begin : new Command.Fire<Event, Bill>(e))));

    send("ann", new Add(1), new Note("start"), new Add(2), new Note("start"));

    assertThat(dead).containsExactly("ann NOT_STARTED Add[cents=1]", "ann ALREADY_STARTED");
    assertThat(letters.get(1).command()).isEqualTo(begin);
    assertThat(tab("ann").context().cents).isEqualTo(72);
  }

  @Test
  void aDeferredEventIsStoredUntilItIsHandledOrGivenUp() {
    start();

    send("ann", new Close(), new Add(5), new Reopen(), new Close(), new Add(7));
    passSeconds(2);

    assertThat(tab("ann").context().cents).isEqualTo(5);
    assertThat(dead).containsExactly("ann DROPPED Add[cents=7]");
  }

  @Test
  void aFinishedMachineStaysUntilANullValueDeletesIt() {
    start();
    send("ann", new Close());
    passSeconds(2);

    send("ann", new Add(1), null, new Add(2));

    assertThat(dead).containsExactly("ann UNHANDLED Add[cents=1]");
    assertThat(letters.get(0).message()).contains("finished in CHARGED");
    assertThat(tab("ann").context().cents).isEqualTo(2);
  }

  @Test
  void aRecordWithoutAKeyIsADeadLetter() {
    start();

    send(null, new Add(1));

    assertThat(dead).containsExactly("null NO_KEY Add[cents=1]");
  }

  @Test
  void aMachineTooLargeForTheChangelogIsNotStored() {
    start();

    send("ann", new Note("short"), new Note("x".repeat(1_000_000)));

    assertThat(letters).hasSize(1);
    assertThat(letters.get(0).message()).contains("maxStoredBytes is 1000000");
    assertThat(tab("ann").context().note).isEqualTo("short");
  }

  @Test
  void aFailureDownstreamIsLeftToKafka() {
    start(
        events -> {
          var streams = tabs.attachTo(events, (key, event) -> new Bill());
          streams
              .changes()
              .foreach(
                  (key, change) -> {
                    throw new IllegalStateException("sink");
                  });
          return streams;
        });

    assertThrows(StreamsException.class, () -> send("ann", new Add(1)));

    assertThat(dead).isEmpty();
  }

  @Test
  void wrongOptionsAreRefusedAtOnce() {
    Duration second = Duration.ofSeconds(1);

    assertThrows(IllegalArgumentException.class, () -> tabs.checkTimers(Duration.ZERO, 1));
    assertThrows(IllegalArgumentException.class, () -> tabs.checkTimers(second, 0));
    assertThrows(IllegalArgumentException.class, () -> tabs.backOff(second, Duration.ofMillis(1)));
    assertThrows(IllegalArgumentException.class, () -> tabs.maxStoredBytes(0));
  }

  @Test
  void changesJoinATableWithoutARepartition() {
    StreamsBuilder builder = new StreamsBuilder();
    tabs.attachTo(
            builder.stream("events", Consumed.with(Serdes.String(), EVENTS)),
            (key, event) -> new Bill())
        .changes()
        .join(
            builder.table("guests", Consumed.with(Serdes.String(), Serdes.String())),
            (change, guest) -> guest);

    assertThat(builder.build().describe().toString()).doesNotContain("repartition");
  }
}
