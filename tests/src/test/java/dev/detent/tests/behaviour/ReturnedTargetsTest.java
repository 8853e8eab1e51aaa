package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Chart;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReturnedTargetsTest {
  sealed interface Side {}

  @StateMachine(initial = Coin.Heads.class, events = Signal.class, context = Log.class)
  @Allow("unused-event")
  static final class Coin {
    @State(id = 1)
    record Heads() implements Side {
      void spin(Log log) {
        log.add("spin");
      }

      @OnEvent(named = "GO", actions = "spin")
      @After(10)
      Side toss(Log log, Step<Signal> step) {
        log.add("toss, next is " + step.next());
        return log.ready() ? new Tails() : this;
      }

      @OnEvent(named = "PING")
      Side drop() {
        return null;
      }

      @OnExit
      void leave(Log log, Step<Signal> step) {
        log.add("leave, next is " + step.next());
      }
    }

    @State(id = 2)
    @OnEvent(named = "BACK", to = Heads.class)
    record Tails() implements Side {}
  }

  sealed interface Move {}

  @StateMachine(initial = Duel.Fight.class, events = Signal.class, context = Log.class)
  @Allow({"unused-event", "never-taken"})
  static final class Duel {
    @State(id = 1, parallel = true)
    static final class Fight {
      @State(id = 2)
      static final class Left {
        @State(id = 3)
        record Guarding() implements Move {
          @OnEvent(named = "GO")
          Guarding parry(Log log) {
            log.add("parry");
            return this;
          }

          @OnEvent(named = "NEXT")
          Move waver(Log log) {
            log.add("waver");
            return this;
          }
        }
      }

      @State(id = 4)
      static final class Right {
        @State(id = 5)
        record Lunging() {
          @OnEvent(named = {"GO", "NEXT"})
          Lunging lunge(Log log) {
            log.add("lunge");
            return this;
          }
        }
      }
    }

    @State(id = 6, terminal = true)
    record Fled() implements Move {}
  }

  @StateMachine(context = Log.class)
  static final class Pump {
    @State(id = 1)
    static final class Running {
      @When(guard = "ready")
      Stroke again(Log log) {
        log.add("again");
        return new Stroke();
      }

      @State(id = 2)
      record Stroke() {}
    }
  }

  private final Log log = new Log();

  private CoinMachine coin() {
    CoinMachine coin = CoinMachine.builder(log).listener(log).start();
    log.take();
    return coin;
  }

  private DuelMachine duel() {
    DuelMachine duel = DuelMachine.builder(log).listener(log).start();
    log.take();
    return duel;
  }

  @Test
  void theMethodRunsAfterItsActionsAndBeforeAnyExit() {
    log.setReady(true);

    coin().fire(GO);

    assertThat(log.take())
        .containsExactly(
            "spin", "toss, next is HEADS", "leave, next is TAILS", "exit HEADS", "enter TAILS")
        .inOrder();
  }

  @Test
  void returningTheSourceReentersItAndRestartsItsTimer() {
    CoinMachine coin = coin();

    coin.advance(Duration.ofMillis(14));

    assertThat(log.take()).containsAtLeast("exit HEADS", "enter HEADS").inOrder();
    assertThat(coin.nextTimeout()).hasValue(Duration.ofMillis(6));
  }

  @Test
  void canFireRunsNoSuchMethod() {
    assertThat(coin().canFire(GO)).isTrue();
    assertThat(duel().canFire(GO)).isTrue();
    assertThat(coin().canFire(BACK)).isFalse();
    assertThat(log.take()).isEmpty();
  }

  @Test
  void nullNamesTheMethodAndExitsNothing() {
    CoinMachine coin = coin();

    var failure = assertThrows(NullPointerException.class, () -> coin.fire(PING));

    assertThat(failure).hasMessageThat().startsWith("Heads.drop() returned null");
    assertThat(log.take()).containsExactly("error on PING", "PING dropped: FAILURE");
    assertThat(coin.fire(GO)).isEqualTo(Outcome.HANDLED);
  }

  @Test
  void theMethodsOfAllRegionsRunInChartOrderBeforeAnyExit() {
    duel().fire(GO);

    assertThat(log.take())
        .containsExactly(
            "parry", "lunge", "exit LUNGING", "exit GUARDING", "enter GUARDING", "enter LUNGING")
        .inOrder();
  }

  @Test
  void aConflictGoesByTheMostThatAMethodCouldExit() {
    duel().fire(NEXT);

    assertThat(log.take()).containsExactly("waver", "exit GUARDING", "enter GUARDING").inOrder();
  }

  @Test
  void aFailureInOneRegionsMethodUndoesTheWholeStep() {
    DuelMachine duel = duel();
    log.failAt("lunge");

    assertThrows(ArithmeticException.class, () -> duel.fire(GO));
    assertThat(log.take()).containsExactly("parry", "lunge", "error on GO", "GO dropped: FAILURE");

    duel.fire(NEXT);
    assertThat(log.take()).containsExactly("waver", "exit GUARDING", "enter GUARDING");
  }

  @Test
  void aWhenThatReturnsAnActiveDescendantDoesNotRest() {
    log.setReady(true);
    log.when("again", () -> log.when("again", () -> log.setReady(false)));

    PumpMachine.start(log);

    assertThat(log.take()).containsExactly("again", "again");
  }

  @Test
  void theChartListsATransitionForEachPossibleTarget() {
    List<Chart.Transition> tried = CoinMachine.chart().states().get(0).transitionsFor(GO);

    assertThat(tried.stream().map(Object::toString))
        .containsExactly("HEADS -> HEADS: GO / spin, toss", "HEADS -> TAILS: GO / spin, toss")
        .inOrder();
    assertThat(tried.get(1).possibleTargets()).isEqualTo(CoinMachine.chart().states());
  }
}
