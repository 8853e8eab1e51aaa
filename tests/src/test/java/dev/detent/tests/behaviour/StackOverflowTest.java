package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.PING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Machine;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.StateKey;
import dev.detent.tests.support.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/**
 * A ring of machines that call each other overflows the stack. Each test has a class of machine to
 * itself, so that the failure is the first thing that could ask for its states or its chart.
 */
class StackOverflowTest {
  static final class Link {
    Machine<?, Signal> next;

    void pass() {
      next.fire(GO);
    }

    boolean ask() {
      return next.canFire(GO);
    }
  }

  @StateMachine(events = Signal.class, context = Link.class)
  @SuppressWarnings("fsm:unused-event")
  static final class Passing {
    @State(id = 1)
    @OnEvent(named = "GO", actions = "pass")
    @OnEvent(named = "PING")
    static final class Up {}
  }

  @StateMachine(events = Signal.class, context = Link.class)
  @SuppressWarnings("fsm:unused-event")
  static final class Asking {
    @State(id = 1)
    @OnEvent(named = "GO", guard = "ask")
    @OnEvent(named = "PING")
    static final class Up {}
  }

  @StateMachine(events = Signal.class, context = Link.class)
  @SuppressWarnings("fsm:unused-event")
  static final class Heard {
    @State(id = 1)
    @OnEvent(named = "GO", actions = "pass")
    @OnEvent(named = "PING")
    static final class Up {}
  }

  @Test
  void anOverflowInActionsLeavesEveryMachineUsable() {
    var ring = ring(PassingMachine::start);

    assertThrows(StackOverflowError.class, () -> ring.get(0).fire(GO));

    assertUsable(ring, "PassingMachine[UP]");
  }

  @Test
  void soDoesOneInGuardsUnderCanFire() {
    var ring = ring(AskingMachine::start);

    assertThrows(StackOverflowError.class, () -> ring.get(0).canFire(GO));

    assertUsable(ring, "AskingMachine[UP]");
  }

  @Test
  void aListenerHearsOfEachFailedStepWhenThereIsRoomToLoadClasses() {
    List<String> errors = new ArrayList<>();
    var listener =
        new MachineListener<StateKey, Object>() {
          @Override
          public void onError(Throwable failure, Object event) {
            errors.add(HeardMachine.chart().name());
          }
        };
    var ring = ring(link -> HeardMachine.builder(link).listener(listener).start());

    assertThrows(StackOverflowError.class, () -> ring.get(0).fire(GO));
    int heardAtOnce = errors.size();

    assertUsable(ring, "HeardMachine[UP]");
    assertThat(heardAtOnce).isGreaterThan(0);
    assertThat(errors.size()).isGreaterThan(heardAtOnce);
  }

  private static List<Machine<?, Signal>> ring(Function<Link, Machine<?, Signal>> start) {
    List<Machine<?, Signal>> ring = new ArrayList<>();
    Link first = new Link();
    Link link = first;
    for (int i = 0; i < 40_000; i++) {
      Link following = new Link();
      link.next = start.apply(following);
      ring.add(link.next);
      link = following;
    }
    link.next = first.next;
    return ring;
  }

  private static void assertUsable(List<Machine<?, Signal>> ring, String description) {
    assertThat(ring.stream().map(machine -> machine.fire(PING)).distinct())
        .containsExactly(Outcome.HANDLED);
    assertThat(ring.get(0).toString()).isEqualTo(description);
  }
}
