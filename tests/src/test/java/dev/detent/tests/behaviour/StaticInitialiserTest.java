package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Chart;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each test touches the generated class first, so that it is what initialises the user's. */
class StaticInitialiserTest {
  private static final List<String> GREETINGS = new ArrayList<>();

  @StateMachine(context = StringBuilder.class)
  static final class Lobby {
    static final LobbyMachine DEFAULT = LobbyMachine.start(new StringBuilder());

    @OnEnter
    void open(StringBuilder log) {
      log.append("open");
    }

    @State(id = 1)
    @Allow("dead-end")
    static final class Waiting {}
  }

  @Test
  void rootKeepsAMachineOfItsOwnInAStaticField() {
    LobbyMachine lobby = LobbyMachine.start(new StringBuilder());

    assertThat(lobby.context().toString()).isEqualTo("open");
    assertThat(Lobby.DEFAULT.context().toString()).isEqualTo("open");
  }

  static class Greeter {
    static {
      PorchMachine.start();
    }
  }

  @StateMachine(initial = Porch.Outside.class)
  static final class Porch {
    @State(id = 1)
    static final class Outside extends Greeter {
      @State(id = 2)
      @Allow("dead-end")
      static final class OnTheStep {
        @OnEnter
        void greet() {
          GREETINGS.add("hello");
        }
      }

      @OnEnter
      void ring() {
        GREETINGS.add("ring");
      }
    }
  }

  @Test
  void superclassOfAStateStartsAMachineInAStaticBlock() {
    PorchMachine.start();

    assertThat(GREETINGS).containsExactly("ring", "hello", "ring", "hello").inOrder();
  }

  @StateMachine(events = Knob.class)
  enum Knob {
    TURN;

    static final Chart SEEN = KnobMachine.chart();
    static final long WAIT = KnobMachine.start().nanosToNextTimeout();

    @State(id = 1)
    @OnEvent(named = "TURN")
    @After(2)
    static final class Still {}
  }

  @Test
  void rootThatIsTheEnumOfEventsSeesTheOneChart() {
    Chart chart = KnobMachine.chart();

    assertThat(Knob.SEEN).isSameInstanceAs(chart);
    assertThat(Knob.WAIT).isEqualTo(2_000_000L);
  }
}
