package dev.detent.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.History;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.tests.support.Signal;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A release gives data to a state that the histories and stacks of stored machines remember. */
@SuppressWarnings("SameNameButDifferent")
class RememberedDataTest {
  @StateMachine(initial = Editor.Away.class, events = Signal.class, persistent = true)
  static final class Editor {
    @State(id = 1)
    @OnEvent(named = "GO", to = Open.Last.class)
    @OnEvent(named = "BACK", to = Pop.class)
    static final class Away {}

    @State(id = 2, initial = Open.Reading.class)
    static final class Open {
      @History(id = 8)
      static final class Last {}

      @History(id = 9, deep = true)
      static final class Unused {}

      @State(id = 3)
      @OnEvent(named = "PING", to = Away.class, push = true)
      static final class Reading {
        @OnEvent(named = "NEXT")
        Writing edit() {
          return new Writing("");
        }
      }

      @State(id = 4, data = true)
      @OnEvent(named = "PONG", to = Reading.class)
      record Writing(String draft) {}
    }
  }

  private final Snapshot<Signal> away = EditorMachine.start().snapshot();

  private static String refusal(Snapshot<Signal> snapshot) {
    return assertThrows(
            SnapshotMismatchException.class, () -> EditorMachine.builder().restore(snapshot))
        .getMessage();
  }

  @Test
  void aHistoryThatLeadsBackToItIsRefused() {
    assertThat(refusal(away.withHistory(Map.of(8, List.of(4)))))
        .contains("the history with id 8: it leads back to WRITING");
  }

  @Test
  void aStackEntryThatLeadsBackToItIsRefused() {
    assertThat(refusal(away.withStack(List.of(new Snapshot.Frame(-1, List.of(4))))))
        .contains("the stack: it leads back to WRITING");
  }

  @Test
  void recordsOfOtherStatesAndOfAHistoryThatNothingTargetsFit() {
    Snapshot<Signal> stored =
        away.withHistory(Map.of(8, List.of(3), 9, List.of(4)))
            .withStack(List.of(new Snapshot.Frame(-1, List.of(3))));

    assertThat(EditorMachine.builder().restore(stored).snapshot()).isEqualTo(stored);
  }

  /** No transition from outside names a history, and the only {@code Pop} is in the data state. */
  @StateMachine(initial = Studio.Away.class, events = Signal.class, persistent = true)
  static final class Studio {
    @State(id = 1)
    @OnEvent(named = "GO", to = Open.class)
    static final class Away {}

    @State(id = 2, initial = Open.Last.class)
    static final class Open {
      @History(id = 8, fallback = Idle.class)
      static final class Last {}

      @History(id = 9, deep = true)
      static final class Undo {}

      @State(id = 3)
      @OnEvent(named = "PING", to = Away.class)
      @OnEvent(named = "PONG", to = Undo.class)
      @OnEvent(named = "GO", to = Busy.Muted.class)
      static final class Idle {
        @OnEvent(named = "NEXT", push = true)
        Busy.Taping tape() {
          return new Busy.Taping(1);
        }
      }

      @State(id = 4, initial = Busy.Taping.class)
      static final class Busy {
        @State(id = 5, data = true)
        @OnEvent(named = "BACK", to = Pop.class)
        record Taping(int take) {}

        @State(id = 6)
        @OnEvent(named = "BACK", to = Idle.class)
        static final class Muted {}
      }
    }
  }

  private static String refusalByStudio(UnaryOperator<Snapshot<Signal>> change) {
    StudioMachine studio = StudioMachine.builder().resumeIn(3);
    Snapshot<Signal> stored = change.apply(studio.snapshot());
    return assertThrows(
            SnapshotMismatchException.class, () -> StudioMachine.builder().restore(stored))
        .getMessage();
  }

  @Test
  void aHistoryThatIsAnInitialStateAndRemembersAParentOfItIsRefused() {
    assertThat(refusalByStudio(idle -> idle.withHistory(Map.of(8, List.of(4), 9, List.of(3)))))
        .contains("the history with id 8: it leads back to TAPING");
  }

  @Test
  void aHistoryThatIsTargetedOnlyFromInsideItsParentIsRefused() {
    assertThat(refusalByStudio(idle -> idle.withHistory(Map.of(8, List.of(3), 9, List.of(5)))))
        .contains("the history with id 9: it leads back to TAPING");
  }

  @Test
  void aStackEntryByWhichItWouldReenterItselfIsRefused() {
    assertThat(refusalByStudio(idle -> idle.withStack(List.of(new Snapshot.Frame(2, List.of(5))))))
        .contains("the stack: it leads back to TAPING");
  }
}
