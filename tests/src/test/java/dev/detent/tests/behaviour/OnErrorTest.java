package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static dev.detent.tests.support.Signal.PONG;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Chart;
import dev.detent.runtime.LimitExceededException;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.runtime.runner.ManualClock;
import dev.detent.runtime.runner.Runner;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The random charts cover where a failure goes. These cover what they cannot throw. */
@SuppressWarnings("fsm:unused-event")
class OnErrorTest {
  private final Log log = new Log();
  private final Line line = new Line();
  private final ModemMachine modem = ModemMachine.builder(log, line).listener(log).start();

  static final class Line {
    Exception fault;

    void use() throws Exception {
      if (fault != null) {
        throw fault;
      }
    }
  }

  @StateMachine(
      initial = Modem.Idle.class,
      events = Signal.class,
      context = Log.class,
      services = Line.class)
  @OnEvent(named = "BACK", to = Modem.Idle.class)
  static final class Modem {
    @OnError(to = Broken.class)
    void giveUp(Log log) {
      log.add("give up");
    }

    @OnExit
    void hangUp(Log log) {
      log.add("hang up");
    }

    @State(id = 1)
    static final class Idle {
      boolean mayDial(Log log) {
        log.add("may dial?");
        return true;
      }

      @OnEvent(named = "GO", guard = "mayDial", to = Online.class)
      void dial(Log log, Line line, Step<Signal> step) throws Exception {
        step.raise(PING);
        log.add("dial");
        line.use();
      }

      @OnEvent(named = "PING")
      @Raises(named = "GO")
      void raiseAnother(Step<Signal> step) {
        step.raise(PONG);
      }

      @OnEvent(named = "NEXT")
      Online loseTheTarget() {
        return null;
      }

      @OnEvent(named = "PONG")
      void echo(Step<Signal> step) {
        step.raise(PONG);
        step.raise(PONG);
      }

      @OnError(IOException.class)
      Offline goOffline(IOException cause) {
        return new Offline(cause.getMessage());
      }

      @OnError(FileNotFoundException.class)
      void note(FileNotFoundException cause, Log log) {
        log.add("no " + cause.getMessage());
      }
    }

    @State(id = 2)
    static final class Online {
      @OnEnter
      void greet(Log log) {
        log.add("greet");
      }

      @After(value = 1000, repeat = true)
      void keepAlive(Line line, Log log) throws Exception {
        log.add("keep alive");
        line.use();
      }

      @OnError(IOException.class)
      void miss() {}
    }

    @State(id = 3, data = true)
    record Offline(String reason) {}

    @State(id = 4)
    static final class Broken {}
  }

  @Test
  void theStepIsUndoneAndReportedBeforeTheErrorStep() {
    log.take();
    log.failAt("greet");

    assertThat(modem.fire(GO)).isEqualTo(Outcome.HANDLED);

    assertThat(log.take())
        .containsExactly(
            "may dial?",
            "exit IDLE",
            "dial",
            "greet",
            "error on GO",
            "GO dropped: FAILURE",
            "PING dropped: FAILURE",
            "exit IDLE",
            "give up",
            "enter BROKEN")
        .inOrder();
  }

  @Test
  void aCheckedExceptionArrivesUnwrappedAndItsMethodMayReturnTheTarget() {
    line.fault = new IOException("no carrier");

    modem.fireOrThrow(GO);

    assertThat(modem.data(Modem.Offline.class)).hasValue(new Modem.Offline("no carrier"));
  }

  @Test
  void theMoreSpecificExceptionGoesFirst() {
    line.fault = new FileNotFoundException("driver");

    modem.fire(GO);

    assertThat(log.take()).contains("no driver");
    assertThat(modem.state()).isEqualTo(ModemMachine.StateId.IDLE);
  }

  @Test
  void aTakenInterruptionSetsTheFlagAgain() {
    line.fault = new InterruptedException();

    modem.fire(GO);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(modem.state()).isEqualTo(ModemMachine.StateId.BROKEN);
  }

  @Test
  void anErrorIsNotOffered() {
    log.when(
        "dial",
        () -> {
          throw new LinkageError();
        });

    assertNotOffered(LinkageError.class, () -> modem.fire(GO));
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit IDLE", "enter ONLINE"})
  void aListenersExceptionIsNotOffered(String report) {
    log.failAt(report);

    assertNotOffered(ArithmeticException.class, () -> modem.fire(GO));
  }

  @Test
  void theFaultsOfTheChartItselfAreNotOffered() {
    assertNotOffered(IllegalStateException.class, () -> modem.fire(PING));
    assertNotOffered(NullPointerException.class, () -> modem.fire(NEXT));
    assertNotOffered(LimitExceededException.class, () -> modem.fire(PONG));
  }

  @Test
  void nothingIsOfferedUnderCanFireOrWhileFinishing() {
    log.failAt("may dial?");
    assertNotOffered(ArithmeticException.class, () -> modem.canFire(GO));

    log.failAt("hang up");
    assertNotOffered(ArithmeticException.class, modem::stop);
  }

  @Test
  void askingInTheMiddleOfAStepDoesNotChangeWhoIsBlamed() {
    modem.fire(GO);
    log.when("keep alive", () -> modem.canFire(BACK));
    line.fault = new IOException();

    modem.advance(Duration.ofSeconds(1));

    assertThat(modem.state()).isEqualTo(ModemMachine.StateId.ONLINE);
  }

  @Test
  void aFailedErrorStepReachesTheCallerWithTheFirstFailureSuppressed() {
    RuntimeException first = log.failAt("dial");
    RuntimeException second = log.failAt("give up");

    assertThat(assertThrows(RuntimeException.class, () -> modem.fire(GO))).isSameInstanceAs(second);

    assertThat(second.getSuppressed()).asList().containsExactly(first);
    assertThat(log.take().stream().filter(it -> it.contains("GO") || it.contains("error")).toList())
        .containsExactly("error on GO", "GO dropped: FAILURE", "error on null")
        .inOrder();
    assertThat(modem.state()).isEqualTo(ModemMachine.StateId.IDLE);
  }

  @Test
  void aRunnerCarriesOnWithARepeatingTimerThatFails() {
    ManualClock clock = new ManualClock();
    List<Throwable> failures = new ArrayList<>();
    line.fault = new IOException();
    var runner =
        Runner.builder(ModemMachine.builder(log, line), Runnable::run)
            .clock(clock)
            .onFailure(failures::add)
            .resumeIn(ModemMachine.StateId.ONLINE.id());
    log.take();

    clock.advance(Duration.ofSeconds(3));

    assertThat(log.take()).containsExactly("keep alive", "keep alive", "keep alive");
    assertThat(runner.send(BACK).join()).isEqualTo(Outcome.HANDLED);
    assertThat(runner.send(GO).join()).isEqualTo(Outcome.HANDLED);
    assertThat(runner.call(ModemMachine::state).join()).isEqualTo(ModemMachine.StateId.OFFLINE);
    assertThat(failures).isEmpty();
  }

  @Test
  void theChartListsTheExceptions() {
    Chart.Transition first =
        ModemMachine.chart().state(1).orElseThrow().transitions().stream()
            .filter(it -> it.trigger() == Chart.Trigger.ERROR)
            .findFirst()
            .orElseThrow();

    assertThat(first.exceptions()).containsExactly(FileNotFoundException.class);
    assertThat(first.label()).isEqualTo("error FileNotFoundException / note");
    assertThat(first.events()).isEmpty();
  }

  @StateMachine(initial = Telex.Ready.class, context = Log.class, services = Line.class)
  static final class Telex {
    @State(id = 1)
    @OnError
    static final class Ready {
      @When(to = Sent.class)
      void send(Log log, Line line) throws Exception {
        log.add("send");
        line.use();
      }
    }

    @State(id = 2, terminal = true)
    static final class Sent {}
  }

  @Test
  void aFailedWhenIsTriedOnceInEachCall() {
    log.take();
    line.fault = new IOException();

    TelexMachine telex = TelexMachine.start(log, line);
    telex.update(0);
    assertThat(log.take()).containsExactly("send", "send");

    line.fault = null;
    telex.update(0);
    assertThat(telex.isFinished()).isTrue();
  }

  private void assertNotOffered(Class<? extends Throwable> expected, Runnable call) {
    assertThrows(expected, call::run);
    assertThat(modem.activeStates()).containsExactly(ModemMachine.StateId.IDLE);
  }
}
