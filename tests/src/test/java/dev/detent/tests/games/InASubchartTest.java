package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnFixedUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.runtime.Step;
import dev.detent.tests.games.DuellistMachine.StateId;
import dev.detent.tests.support.Log;
import org.junit.jupiter.api.Test;

class InASubchartTest {
  private static final long MS = 1_000_000;

  @Subchart(initial = Swing.WindUp.class)
  static final class Swing {
    @State(id = 1, timed = true)
    @After(value = 100, to = Over.class)
    static final class WindUp {
      @OnFixedUpdate
      void report(Log log, Step<?> step) {
        log.add(
            step.nanosIn(WindUp.class) / MS
                + " gone, "
                + step.nanosLeft(WindUp.class) / MS
                + " left");
      }
    }

    @State(id = 2, terminal = true)
    static final class Over {}
  }

  @StateMachine(
      initial = Duellist.Left.class,
      context = Log.class,
      fixedClock = true,
      persistent = true)
  static final class Duellist {
    @State(id = 10)
    @Include(value = Swing.class, idOffset = 100)
    @OnDone(to = Right.class)
    static final class Left {}

    @State(id = 20)
    @Include(value = Swing.class, idOffset = 200)
    @OnDone(to = Left.class)
    static final class Right {}
  }

  @Test
  void eachCopyHasItsOwnTimesAndAStepAsksAboutTheActiveOne() {
    Log log = new Log();
    DuellistMachine duellist = DuellistMachine.start(log);

    duellist.fixedUpdate(0.13f);
    duellist.fixedUpdate(0.01f);

    assertThat(log.take()).containsExactly("0 gone, 100 left", "30 gone, 70 left").inOrder();
    assertThat(duellist.nanosIn(StateId.LEFT_WIND_UP)).isEqualTo(-1);
    assertThat(duellist.snapshot().nanosIn()).containsExactly(201, 40 * MS);
  }
}
