package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.PING;
import static dev.detent.tests.support.Signal.PONG;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.tests.behaviour.RelayMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("fsm:unused-event")
class RunToCompletionTest {
  /** Lets a test use the step that the machine's methods are given. */
  static final class Tap {
    Step<Signal> step;
  }

  @StateMachine(
      initial = Relay.One.class,
      events = Signal.class,
      context = Log.class,
      services = Tap.class,
      switchable = true,
      persistent = true)
  static final class Relay {
    @OnEnter
    static void begin(Step<Signal> step, Tap tap, Log log) {
      tap.step = step;
      log.add("begin " + step.previous() + ">" + step.next());
    }

    @OnExit
    static void end(Log log) {
      log.add("end");
    }

    @OnEvent(named = {"PING", "PONG"})
    static void echo(Signal signal, Log log) {
      log.add("echo " + signal);
    }

    @State(id = 1)
    static final class One {
      boolean allowed(Log log) {
        log.add("guard");
        return true;
      }

      @OnExit
      void leave(Log log) {
        log.add("leave");
      }

      @OnEvent(named = "GO", guard = "allowed", to = Two.class)
      void cross(Log log) {
        log.add("cross");
      }
    }

    @State(id = 2)
    @When(guard = "ready", to = Three.class)
    static final class Two {
      @OnEnter
      void arrive(Log log) {
        log.add("arriving");
        log.add("arrived");
      }
    }

    @State(id = 3)
    static final class Three {
      @Allow("null-event")
      @OnEnter
      void arrive(Log log, Signal cause) {
        log.add("three by " + cause);
      }
    }
  }

  private final Log log = new Log();
  private final Tap tap = new Tap();
  private final RelayMachine relay = RelayMachine.start(log, tap);
  private final List<String> startLines = log.take();

  @Test
  void rootIsEnteredAtTheStartWithNoPreviousState() {
    assertThat(startLines).containsExactly("begin null>ONE");
  }

  @Test
  void eventFiredFromAnEntryHookWaitsUntilTheHookEnds() {
    log.when("arriving", () -> log.add(relay.fire(PING).name()));

    relay.fire(GO);

    assertThat(log.take()).containsAtLeast("arriving", "QUEUED", "arrived", "echo PING").inOrder();
  }

  @Test
  void raisedAndFiredEventsShareOneQueue() {
    log.when("leave", () -> tap.step.raise(PONG));
    log.when("cross", () -> relay.fire(PING));
    log.when("arrived", () -> tap.step.raise(PONG));

    relay.fire(GO);

    assertThat(log.take())
        .containsAtLeast("arrived", "echo PONG", "echo PING", "echo PONG")
        .inOrder();
  }

  @Test
  void whenGoesBeforeQueuedEventsAndHasNoEvent() {
    log.setReady(true);
    log.when("cross", () -> tap.step.raise(PING));

    relay.fire(GO);

    assertThat(log.take()).containsAtLeast("arrived", "three by null", "echo PING").inOrder();
  }

  @Test
  void isInFollowsTheHooksAndStateChangesBeforeTheFirstEntry() {
    List<String> views = new ArrayList<>();
    for (String line : List.of("leave", "cross", "arriving")) {
      log.when(
          line,
          () ->
              views.add(
                  relay.state()
                      + " "
                      + relay.isIn(StateId.ONE)
                      + " "
                      + tap.step.isIn(Relay.Two.class)));
    }

    relay.fire(GO);

    assertThat(views)
        .containsExactly("ONE true false", "ONE false false", "TWO false true")
        .inOrder();
  }

  @Test
  void stopInsideAHandlerWaitsItsTurnAndDropsWhatIsBehindIt() {
    log.when(
        "cross",
        () -> {
          relay.fire(PING);
          relay.stop();
          relay.fire(PONG);
        });

    relay.fire(GO);

    assertThat(log.take())
        .containsExactly("guard", "leave", "cross", "arriving", "arrived", "echo PING", "end")
        .inOrder();
    assertThat(relay.isFinished()).isTrue();
  }

  @Test
  void ticksAdvanceAndSnapshotAreIllegalInsideAHandler() {
    log.when(
        "cross",
        () -> {
          assertThrows(IllegalStateException.class, () -> relay.update(1));
          assertThrows(IllegalStateException.class, () -> relay.fixedUpdate(1));
          assertThrows(IllegalStateException.class, () -> relay.lateUpdate(1));
          assertThrows(IllegalStateException.class, () -> relay.advance(Duration.ZERO));
          assertThrows(IllegalStateException.class, relay::snapshot);
        });

    relay.fire(GO);

    assertThat(log.take()).containsAtLeast("cross", "arrived");
  }

  @Test
  void stepCannotRaiseOrSwitchInAGuard() {
    log.when("guard", this::assertStepIsClosed);
    assertThat(relay.canFire(GO)).isTrue();

    log.when("guard", this::assertStepIsClosed);
    assertThat(relay.fire(GO)).isEqualTo(Outcome.HANDLED);
  }

  @Test
  void stepCannotRaiseOrSwitchOutsideAStep() {
    assertStepIsClosed();
  }

  @Test
  void canFireInsideAHandlerLeavesTheStepOpen() {
    log.when(
        "echo PING",
        () -> {
          assertThat(relay.canFire(GO)).isTrue();
          tap.step.raise(PONG);
          log.add(relay.fire(PONG).name());
        });

    relay.fire(PING);

    assertThat(log.take())
        .containsExactly("echo PING", "guard", "QUEUED", "echo PONG", "echo PONG")
        .inOrder();
  }

  @Test
  void stepRefusesNullEventsAndForeignStates() {
    log.when(
        "cross",
        () -> {
          assertThrows(NullPointerException.class, () -> tap.step.raise(null));
          assertThrows(IllegalArgumentException.class, () -> tap.step.isIn(Gate.Open.class));
          assertThrows(IllegalArgumentException.class, () -> tap.step.switchTo(Gate.Open.class));
          assertThrows(IllegalArgumentException.class, () -> tap.step.switchTo(77));
        });

    relay.fire(GO);

    assertThat(relay.state()).isEqualTo(StateId.TWO);
  }

  @Test
  void switchToExitsAndEntersWithoutADeclaredTransition() {
    relay.switchTo(3);

    assertThat(log.take()).containsExactly("leave", "three by null").inOrder();
  }

  @Test
  void switchToTheCurrentStateDoesNothing() {
    relay.switchTo(StateId.ONE);

    assertThat(log.take()).isEmpty();
  }

  @Test
  void switchToAnUnknownIdListsTheKnownOnes() {
    var failure = assertThrows(IllegalArgumentException.class, () -> relay.switchTo(77));

    assertThat(failure).hasMessageThat().containsMatch("77.*1.*2.*3");
    assertThat(relay.state()).isEqualTo(StateId.ONE);
  }

  @Test
  void switchToInsideAHookIsQueuedLikeAnEvent() {
    log.when(
        "arriving",
        () -> {
          tap.step.raise(PING);
          tap.step.switchTo(Relay.Three.class);
          relay.switchTo(1);
        });

    relay.fire(GO);

    assertThat(log.take()).containsAtLeast("arrived", "echo PING", "three by null").inOrder();
    assertThat(relay.state()).isEqualTo(StateId.ONE);
  }

  @StateMachine(initial = Unswitchable.Here.class, events = Signal.class)
  static final class Unswitchable {
    @State(id = 1)
    static final class Here {
      @OnEvent(named = "GO")
      void cheat(Step<?> step) {
        step.switchTo(1);
      }
    }
  }

  @Test
  void stepCannotSwitchAMachineThatIsNotSwitchable() {
    UnswitchableMachine machine = UnswitchableMachine.start();

    assertThat(assertThrows(IllegalStateException.class, () -> machine.fire(GO)))
        .hasMessageThat()
        .contains("switchable");
  }

  private void assertStepIsClosed() {
    assertThrows(IllegalStateException.class, () -> tap.step.raise(PING));
    assertThrows(IllegalStateException.class, () -> tap.step.switchTo(2));
    assertThrows(IllegalStateException.class, () -> tap.step.switchTo(Relay.Two.class));
  }
}
