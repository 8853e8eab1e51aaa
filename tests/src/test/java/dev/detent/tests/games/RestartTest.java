package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static dev.detent.tests.support.Signal.PONG;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.LimitExceededException;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Snapshot;
import dev.detent.tests.games.CourierMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestartTest {
  private static final List<String> START = List.of("begin", "enter OUT", "enter WALKING");

  private final Log log = new Log();
  private final CourierMachine machine = CourierMachine.builder(log).listener(log).start();
  private final Snapshot<Signal> fresh = machine.snapshot();

  @BeforeEach
  void forgetTheStart() {
    assertThat(log.take()).isEqualTo(START);
  }

  private void assertLogEndsInOneStart(String... before) {
    List<String> expected = new ArrayList<>(List.of(before));
    expected.addAll(START);
    assertThat(log.take()).isEqualTo(expected);
    assertThat(machine.snapshot()).isEqualTo(fresh);
  }

  @Test
  void stopsAndStartsWithNothingRemembered() {
    machine.fire(NEXT);
    machine.fire(GO);
    machine.fire(PING);
    machine.advanceNanos(30);
    log.take();

    machine.restart();

    assertLogEndsInOneStart("exit PARKED", "end", "PING dropped: FINISHED", "finish");
  }

  @Test
  void aFinishedMachineOnlyStarts() {
    machine.fire(PONG);
    log.take();

    machine.restart();

    assertLogEndsInOneStart();
  }

  @Test
  void insideAHandlerItWaitsItsTurnAndDropsWhatIsBehindIt() {
    log.when(
        "ping",
        () -> {
          machine.fire(BACK);
          machine.restart();
          machine.fire(NEXT);
          machine.restart();
        });

    assertThat(machine.fire(PING)).isEqualTo(Outcome.HANDLED);

    assertLogEndsInOneStart(
        "ping",
        "BACK UNHANDLED",
        "NEXT dropped: FINISHED",
        "exit WALKING",
        "exit OUT",
        "end",
        "finish");
  }

  @ParameterizedTest
  @ValueSource(strings = {"enter HOME", "exit HOME", "end", "finish"})
  void itSurvivesFinishing(String place) {
    log.when(place, machine::restart);

    machine.fire(PONG);

    assertLogEndsInOneStart("exit WALKING", "exit OUT", "enter HOME", "exit HOME", "end", "finish");
  }

  @Test
  void theRestOfAnAdvanceGoesToTheNewStart() {
    machine.fire(GO);
    log.when("enter OUT", machine::restart);

    machine.advance(Duration.ofMillis(130));

    assertThat(machine.nanosIn(StateId.OUT)).isEqualTo(30_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"begin", "enter WALKING"})
  void aFailedStartLeavesItFinishedAsItWas(String place) {
    machine.fire(GO);
    log.failAt(place);

    assertThrows(ArithmeticException.class, machine::restart);

    assertThat(machine.isFinished()).isTrue();
    assertThat(machine.activeStates()).isEmpty();
    assertThat(machine.state()).isEqualTo(StateId.PARKED);
    assertThat(machine.data(Courier.Parked.class)).hasValue(new Courier.Parked("yard"));
    log.take();
    machine.restart();
    assertLogEndsInOneStart();
  }

  @Test
  void aFailedStopLeavesItRunningAndForgetsTheRestart() {
    machine.fire(NEXT);
    log.failAt("end");

    assertThrows(ArithmeticException.class, machine::restart);

    assertThat(machine.isIn(StateId.RIDING)).isTrue();
    machine.stop();
    assertThat(machine.isFinished()).isTrue();
  }

  @Test
  void aFailedStepDropsItWithTheQueue() {
    log.when("exit WALKING", machine::restart);
    log.failAt("enter RIDING");
    assertThrows(ArithmeticException.class, () -> machine.fire(NEXT));

    machine.fire(PONG);

    assertThat(machine.isFinished()).isTrue();
  }

  @Test
  void aListenerCannotRestartFromTheReportOfAFailedStart() {
    log.failAt("begin");
    log.when("error on null", machine::restart);

    assertThrows(ArithmeticException.class, machine::restart);

    assertThat(machine.isFinished()).isTrue();
  }

  @StateMachine(context = Runnable[].class)
  static final class Mayfly {
    @State(id = 1, terminal = true)
    static final class Gone {
      @OnExit
      void again(Runnable[] restart) {
        restart[0].run();
      }
    }
  }

  @Test
  void restartingForEverMeetsTheLimit() {
    Runnable[] restart = {() -> {}};
    MayflyMachine mayfly = MayflyMachine.start(restart);
    restart[0] = mayfly::restart;

    assertThat(assertThrows(LimitExceededException.class, mayfly::restart))
        .hasMessageThat()
        .contains("GONE");

    assertThat(mayfly.isFinished()).isTrue();
  }
}
