package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.LimitExceededException;
import dev.detent.runtime.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The time-out only ends a run that has gone quadratic or endless, and would take minutes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeferredBacklogTest {
  sealed interface Event {}

  record Page(int number) implements Event {}

  record Scan(boolean urgent) implements Event {}

  enum Button implements Event {
    ON,
    HURRY,
    JAM,
    BLINK
  }

  static final class Tray {
    final List<Object> done = new ArrayList<>();

    boolean isUrgent(Scan scan) {
      return scan.urgent();
    }

    Duration noTime() {
      return Duration.ZERO;
    }
  }

  @StateMachine(
      initial = Copier.Off.class,
      events = Event.class,
      context = Tray.class,
      persistent = true)
  static final class Copier {
    @State(id = 1)
    @Defer({Page.class, Scan.class})
    @OnEvent(named = "ON", to = Ready.class)
    @OnEvent(named = "HURRY", to = Hurried.class)
    @OnEvent(named = "JAM", to = Jammed.class)
    @OnEvent(named = "BLINK", to = Dark.class)
    static final class Off {}

    @State(id = 2)
    @Defer(Scan.class)
    static final class Ready {
      @OnEvent(to = Printing.class)
      void print(Page page, Tray tray) {
        tray.done.add(page);
      }
    }

    @State(id = 3)
    @When(to = Ready.class)
    static final class Printing {}

    @State(id = 4)
    @Defer(Scan.class)
    @OnEvent(named = "ON", to = Ready.class)
    static final class Hurried {
      @OnEvent(guard = "isUrgent")
      void scan(Scan scan, Tray tray) {
        tray.done.add(scan);
      }
    }

    /** Defers a page of its own making, and goes where taking that page leads back here. */
    @State(id = 5)
    @Defer(Page.class)
    @OnEvent(named = "ON", to = Retrying.class)
    static final class Jammed {
      @OnEnter
      void retry(Step<Event> step) {
        step.raise(new Page(0));
        step.raise(Button.ON);
      }
    }

    @State(id = 6)
    @OnEvent(value = Page.class, to = Jammed.class)
    static final class Retrying {}

    /** The same loop, with a timer of no length in it. */
    @State(id = 7)
    @Defer(Page.class)
    @After(delay = "noTime", to = Lit.class)
    static final class Dark {
      @OnEnter
      void retry(Step<Event> step) {
        step.raise(new Page(0));
      }
    }

    @State(id = 8)
    @OnEvent(value = Page.class, to = Dark.class)
    static final class Lit {}
  }

  private final Tray tray = new Tray();
  private final CopierMachine machine = CopierMachine.start(tray);

  @Test
  void aFullBacklogDrainsInOrderThoughEachEventTakesTwoTransitions() {
    List<Page> pages = IntStream.range(0, 100_000).mapToObj(Page::new).toList();
    pages.forEach(machine::fire);

    machine.fire(Button.ON);

    assertThat(tray.done).isEqualTo(pages);
  }

  @Test
  void eventsThatStayDeferredKeepTheirOrderAndHoldUpNothing() {
    List<Scan> scans = IntStream.range(0, 50_000).mapToObj(i -> new Scan(i % 3 == 0)).toList();
    for (Scan scan : scans) {
      machine.fire(scan);
      machine.fire(new Page(1));
    }

    machine.fire(Button.ON);

    assertThat(tray.done).hasSize(50_000);
    assertThat(machine.snapshot().deferred()).isEqualTo(scans);
  }

  @Test
  void aGuardIsAskedAboutEachEventOfAKind() {
    List.of(new Scan(false), new Scan(true), new Scan(false)).forEach(machine::fire);

    machine.fire(Button.HURRY);

    assertThat(tray.done).containsExactly(new Scan(true));
  }

  @Test
  void aLoopThroughDeferralStillMeetsTheLimit() {
    assertThrows(LimitExceededException.class, () -> machine.fire(Button.JAM));
  }

  @Test
  void soDoesOneThroughDeferralAndATimer() {
    machine.fire(Button.BLINK);

    assertThrows(LimitExceededException.class, () -> machine.advanceNanos(0));
  }
}
