package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.Internal;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Raises;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Chart;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.runtime.runner.Runner;
import dev.detent.tests.behaviour.TillMachine.StateId;
import dev.detent.tests.support.Log;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

class InternalEventsTest {
  interface Event {}

  record Pay(Event next) implements Event {}

  record Ask() implements Event {}

  @Internal
  interface Paper extends Event {}

  record Receipt() implements Paper {}

  record Voucher() implements Paper {}

  abstract static class Selling {
    @OnEvent(to = Till.Paid.class)
    @Raises(Receipt.class)
    void pay(Pay pay, Step<Event> step) {}
  }

  @StateMachine(
      initial = Till.Open.class,
      events = Event.class,
      context = Log.class,
      persistent = true)
  static class Till {
    @State(id = 1)
    @OnEvent(Receipt.class)
    static class Open extends Selling {
      @Override
      void pay(Pay pay, Step<Event> step) {
        step.raise(pay.next());
      }

      @OnEvent(Ask.class)
      @Raises
      void pay(Step<Event> step) {
        step.raise(new Receipt());
      }

      @After(1000)
      void remind(Log log) {
        log.add("remind");
      }
    }

    @State(id = 2)
    @OnEvent(value = Receipt.class, to = Open.class, actions = "print")
    static class Paid {
      void print(Log log) {
        log.add("print");
      }
    }
  }

  private final Log log = new Log();
  private final TillMachine till = TillMachine.start(log);

  @Test
  void aListedInternalEventCanBeRaised() {
    assertThat(till.fire(new Pay(new Receipt()))).isEqualTo(Outcome.HANDLED);

    assertThat(log.take()).containsExactly("print");
  }

  @Test
  void raisingAnUnlistedEventUndoesTheStepEvenInAnOverride() {
    var failure = assertThrows(IllegalStateException.class, () -> till.fire(new Pay(new Ask())));

    assertThat(failure)
        .hasMessageThat()
        .isEqualTo(
            "Open.pay() (2) raised InternalEventsTest.Ask, but its @Raises lists only [Receipt]. Add the event there");
    assertThat(till.state()).isEqualTo(StateId.OPEN);
  }

  @Test
  void anEmptyListAllowsNothingWhateverAnOverloadLists() {
    var failure = assertThrows(IllegalStateException.class, () -> till.fire(new Ask()));

    assertThat(failure).hasMessageThat().contains("its @Raises lists no event");
  }

  @Test
  void anInternalEventCannotBeFired() {
    var failure = assertThrows(IllegalArgumentException.class, () -> till.fire(new Receipt()));

    assertThat(failure)
        .hasMessageThat()
        .startsWith(
            "InternalEventsTest.Receipt is @Internal, so it cannot be fired at TillMachine[OPEN]");
    assertThrows(IllegalArgumentException.class, () -> till.fireOrThrow(new Receipt()));
  }

  @Test
  void neitherCanASubtypeThatTheMachineDoesNotName() {
    assertThrows(IllegalArgumentException.class, () -> till.fire(new Voucher()));
  }

  @Test
  void itIsNotOfferedToCallers() {
    assertThat(till.canFire(new Receipt())).isFalse();
    assertThat(till.acceptedEvents()).containsExactly("Ask", "Pay");
    assertThat(
            TillMachine.chart().events().stream()
                .filter(Chart.Event::isInternal)
                .map(Chart.Event::name)
                .toList())
        .containsExactly("Paper", "Receipt");
  }

  @Test
  void aRunnerFailsTheSendAndCarriesOn() throws Exception {
    try (var runner = Runner.builder(TillMachine.builder(log), Runnable::run).start()) {
      var failure = assertThrows(ExecutionException.class, runner.send(new Receipt())::get);

      assertThat(failure).hasCauseThat().isInstanceOf(IllegalArgumentException.class);
      assertThat(runner.send(new Pay(new Receipt())).get()).isEqualTo(Outcome.HANDLED);
    }
  }
}
