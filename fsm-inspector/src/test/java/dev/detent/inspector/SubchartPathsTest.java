package dev.detent.inspector;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.Allow;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.annotations.When;
import dev.detent.runtime.Step;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

class SubchartPathsTest {
  enum Key {
    LEFT,
    RIGHT
  }

  @Subchart(initial = Tally.Zero.class)
  static final class Tally {
    @State(id = 1)
    static final class Zero {
      @OnEvent(value = Key.class, guard = "isMine")
      Count first() {
        return new Count(1);
      }
    }

    @State(id = 2, data = true)
    @When(guard = "isEnough", to = Full.class)
    record Count(int value) {
      @OnEvent(value = Key.class, guard = "isMine")
      Count next() {
        return new Count(value + 1);
      }

      boolean isEnough() {
        return value == 3;
      }
    }

    @State(id = 3, terminal = true)
    static final class Full {}
  }

  /** The right tally counts only while the left one does, so both hold data at once. */
  @StateMachine(parallel = true, events = Key.class)
  @Allow("stuck")
  static final class Hands {
    @State(id = 1)
    @Include(value = Tally.class, idOffset = 10)
    static final class Left {
      boolean isMine(Key key) {
        return key == Key.LEFT;
      }
    }

    @State(id = 2)
    @Include(value = Tally.class, idOffset = 20)
    static final class Right {
      boolean isMine(Key key, Step<Key> step) {
        return key == Key.RIGHT && step.next() == HandsMachine.StateId.LEFT_COUNT;
      }
    }
  }

  @Test
  void pathsCoverEachCopyEvenWhereOneHidesTheDataOfAnother() throws Throwable {
    Coverage coverage = new Coverage(HandsMachine.chart());
    var paths = Paths.of(HandsMachine.chart(), HandsMachine::builder).events(Key.values());

    for (DynamicTest test : paths.coverage(coverage).tests().toList()) {
      test.getExecutable().execute();
    }

    assertThat(coverage.missedStates()).isEmpty();
    assertThat(coverage.missedTransitions()).isEmpty();
  }

  @Subchart
  static final class Menu {
    @State(id = 1)
    @OnEvent(named = "LEFT", to = Pop.class)
    @Allow("never-taken")
    static final class Top {}
  }

  @StateMachine(initial = Game.Playing.class, events = Key.class)
  @Allow("stuck")
  static final class Game {
    @State(id = 1)
    @OnEvent(named = "RIGHT", to = Paused.class, push = true)
    static final class Playing {}

    @State(id = 2)
    @Include(value = Menu.class, idOffset = 10)
    static final class Paused {}
  }

  @Test
  void aPopInACopyIsKnownToSeeNoEntryFromOutside() {
    DynamicTest pop =
        Paths.of(GameMachine.chart(), GameMachine::builder)
            .events(Key.values())
            .tests()
            .filter(test -> test.getDisplayName().startsWith("takes PAUSED_TOP"))
            .findFirst()
            .orElseThrow();

    assertThat(assertThrows(AssertionError.class, pop.getExecutable()))
        .hasMessageThat()
        .contains("nothing to pop");
  }
}
