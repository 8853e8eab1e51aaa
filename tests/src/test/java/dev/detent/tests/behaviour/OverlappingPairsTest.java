package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.Allow;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.tests.support.Log;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An event or exception meets one half of a pair of opposite guards under two of its types. */
class OverlappingPairsTest {
  interface Mail {}

  interface Letter extends Mail {}

  record Postcard() implements Letter {}

  record Parcel() implements Mail {}

  /** Each state has another arrangement. An {@code in} that holds makes a half conditional. */
  @StateMachine(parallel = true, events = Mail.class, context = Log.class)
  static final class Franker {
    static boolean paid(Log log) {
      log.add("asked");
      return log.ready();
    }

    static void yes(Log log) {
      log.add("yes");
    }

    static void no(Log log) {
      log.add("no");
    }

    @State(id = 1, initial = Desk.PlainOnBoth.class)
    @Allow("unreachable")
    static final class Desk {
      @State(id = 11)
      @OnEvent(
          value = {Letter.class, Mail.class},
          guard = "paid",
          actions = "yes")
      @OnEvent(value = Mail.class, guard = "!paid", actions = "no")
      static final class PlainOnBoth {}

      @State(id = 12)
      @OnEvent(value = Mail.class, guard = "paid", actions = "yes")
      @OnEvent(
          value = {Letter.class, Mail.class},
          guard = "!paid",
          actions = "no")
      static final class NegatedOnBoth {}

      @State(id = 13)
      @OnEvent(value = Mail.class, guard = "paid", in = Lamp.class, actions = "yes")
      @OnEvent(
          value = {Letter.class, Mail.class},
          guard = "!paid",
          actions = "no")
      static final class NegatedOnBothWithACondition {}

      @State(id = 14)
      @OnEvent(value = Letter.class, guard = "paid", in = Lamp.Off.class, actions = "yes")
      @OnEvent(
          value = {Letter.class, Mail.class},
          guard = "!paid",
          actions = "no")
      static final class PairedOnTheSubtype {}

      @State(id = 15)
      @OnEvent(value = Mail.class, actions = "open")
      @OnError(
          value = {FileNotFoundException.class, IOException.class},
          guard = "paid",
          actions = "yes")
      @OnError(value = IOException.class, guard = "!paid", actions = "no")
      static final class PlainOnBothExceptions {}

      @State(id = 16)
      @OnEvent(value = Mail.class, actions = "open")
      @OnError(value = IOException.class, guard = "paid", actions = "yes")
      @OnError(
          value = {FileNotFoundException.class, IOException.class},
          guard = "!paid",
          actions = "no")
      static final class NegatedOnBothExceptions {}

      static void open(Mail mail) throws IOException {
        if (mail instanceof Letter) {
          throw new FileNotFoundException();
        }
        throw new IOException();
      }
    }

    @State(id = 2, initial = Lamp.On.class)
    @Allow({"dead-end", "unreachable"})
    static final class Lamp {
      @State(id = 21)
      static final class On {}

      @State(id = 22)
      static final class Off {}
    }
  }

  private static List<String> sort(int desk, Mail mail, boolean paid) {
    Log log = new Log();
    log.setReady(paid);
    FrankerMachine.builder(log).resumeIn(desk, 21).fire(mail);
    return log.take();
  }

  @Test
  void theGuardRunsOnceAndItsAnswerPicksTheHalf() {
    for (int desk : new int[] {11, 12, 13, 15, 16}) {
      for (Mail mail : List.of(new Postcard(), new Parcel())) {
        assertThat(sort(desk, mail, true)).containsExactly("asked", "yes").inOrder();
        assertThat(sort(desk, mail, false)).containsExactly("asked", "no").inOrder();
      }
    }
  }

  @Test
  void aHalfThatFailedInItsPairIsNotTriedAgainAlone() {
    assertThat(sort(14, new Postcard(), true)).containsExactly("asked");
    assertThat(sort(14, new Postcard(), false)).containsExactly("asked", "no").inOrder();
    assertThat(sort(14, new Parcel(), false)).containsExactly("asked", "no").inOrder();
  }
}
