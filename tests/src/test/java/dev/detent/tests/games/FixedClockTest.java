package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.tests.games.ArcherMachine.StateId;
import dev.detent.tests.support.Javac;
import dev.detent.tests.support.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedClockTest {
  private final Log log = new Log();
  private final ArcherMachine machine = ArcherMachine.start(log);

  @Test
  void fixedUpdateMovesTheClockAndTheOtherTicksDoNot() {
    machine.fire(GO);

    machine.update(9);
    machine.lateUpdate(9);
    for (int i = 0; i < 29; i++) {
      machine.fixedUpdate(1f / 60);
    }
    assertThat(machine.state()).isEqualTo(StateId.DRAWING);

    machine.fixedUpdate(1f / 60);
    assertThat(machine.state()).isEqualTo(StateId.RELOADING);
  }

  @Test
  void advanceStillMovesIt() {
    machine.advanceNanos(7);

    assertThat(machine.nanosIn(StateId.ALERT)).isEqualTo(7);
  }

  @Test
  void pollingStaysInUpdate() {
    log.setReady(true);

    machine.fixedUpdate(0.02f);
    assertThat(machine.state()).isEqualTo(StateId.IDLE);

    machine.update(0.02f);
    assertThat(machine.nanosIn(StateId.DRAWING)).isEqualTo(0);
  }

  @Test
  void aStateEnteredDuringTheTickIsChargedAllOfIt() {
    log.when("watch", () -> machine.fire(GO));

    machine.fixedUpdate(0.02f);

    assertThat(machine.nanosIn(StateId.DRAWING)).isEqualTo(20_000_000);
  }

  @Test
  void aTimerThatIsStillDueWaitsForFixedUpdate() {
    machine.fire(GO);
    log.failAt("creak");
    assertThrows(ArithmeticException.class, () -> machine.fixedUpdate(1));
    log.take();

    machine.update(0);
    assertThat(log.take()).isEmpty();

    machine.fixedUpdate(0);
    assertThat(log.take()).containsExactly("creak");
  }

  /** Only if the tick that polls leaves the zero delay for later can GO arrive in Passing. */
  private static final String TRAP =
      """
      import dev.detent.annotations.*;
      import dev.detent.tests.support.*;

      @StateMachine(initial = %1$s.Waiting.class, events = Signal.class, fixedClock = %2$s)
      @Never(%1$s.Caught.class)
      final class %1$s {
        @State(id = 1) @When(to = Passing.class, polled = true)
        static final class Waiting {}

        @State(id = 2) @After(value = 0, to = Safe.class) @OnEvent(named = "GO", to = Caught.class)
        static final class Passing {}

        @State(id = 3, terminal = true) static final class Safe {}
        @State(id = 4, terminal = true) static final class Caught {}
      }
      """;

  @Test
  void proofsKnowWhichTickFiresTimers(@TempDir Path directory) throws Exception {
    Javac javac =
        Javac.compile(
            directory,
            Map.of("Usual", TRAP.formatted("Usual", false), "Fixed", TRAP.formatted("Fixed", true)),
            "-proc:only");

    List<String> nevers =
        javac.reports().stream()
            .filter(report -> report.isError() || report.text().contains("never-unproved"))
            .map(report -> report.file() + " " + report.text())
            .toList();

    assertThat(nevers).hasSize(1);
    assertThat(nevers.get(0)).containsMatch("Fixed.java .* after: update, GO");
  }
}
