package dev.detent.tests.footprint;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.spi.ParallelDispatcher;
import dev.detent.runtime.spi.Stepper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** HotSpot inlines at most 35 bytes at a call that is not hot, and the door's speed rests on it. */
class InliningTest {
  private static final int MOST_BYTES = 35;

  @StateMachine(initial = Till.Open.class, events = Till.Event.class)
  @OnEvent(value = Till.Close.class, to = Till.Closed.class)
  static final class Till {
    sealed interface Event {}

    record Sale(int cents) implements Event {}

    record Refund(int cents) implements Event {}

    record Close() implements Event {}

    @State(id = 1)
    static final class Open {
      int cents;

      @OnEvent
      void sell(Sale sale) {
        cents += sale.cents();
      }

      @OnEvent(to = Closed.class)
      void refund(Refund refund) {
        cents -= refund.cents();
      }
    }

    @State(id = 2, terminal = true)
    static final class Closed {}
  }

  @Test
  void handlerOfAStateWithTwoEventsIsSmallEnough() {
    assertSmall(TillMachine.class, "fireInOpen");
  }

  @Test
  void partsOfAStepAreSmallEnough() {
    for (String part : List.of("allows", "begin", "exit", "took", "activate", "enter", "commit")) {
      assertSmall(Stepper.class, part);
    }
    for (String part : List.of("exited", "entered", "stronger")) {
      assertSmall(ParallelDispatcher.class, part);
    }
  }

  private static void assertSmall(Class<?> type, String method) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = type.getResource(type.getSimpleName() + ".class").toString();
    assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file))
        .isEqualTo(0);

    // Each of these methods ends in a return, which takes one byte. Those for routes are not hot.
    List<Integer> sizes =
        Pattern.compile(" " + method + "\\((?![^)]*Route).*\\R +Code:\\R(?: +(\\d+): .*\\R)+")
            .matcher(listing.toString())
            .results()
            .map(code -> Integer.parseInt(code.group(1)) + 1)
            .toList();

    assertWithMessage("overloads of %s", method).that(sizes).isNotEmpty();
    sizes.forEach(size -> assertWithMessage("bytes in %s", method).that(size).isAtMost(MOST_BYTES));
  }
}
