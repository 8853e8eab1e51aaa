package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.Allow;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.MachineCheckpoint;
import dev.detent.runtime.PersistentMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Saved;
import dev.detent.tests.games.ArcherMachine.StateId;
import dev.detent.tests.support.Javac;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeInStateTest {
  private static final long MS = 1_000_000;

  private final Log log = new Log();
  private final ArcherMachine machine = ArcherMachine.builder(log).listener(log).start();

  @Test
  void nanosLeftIsAboutTheStatesOwnNextTimer() {
    machine.fire(GO);
    machine.advanceNanos(30 * MS);
    assertThat(machine.nanosLeft(StateId.DRAWING)).isEqualTo(70 * MS);
    assertThat(machine.nanosLeft(StateId.ALERT)).isEqualTo(-1);
    assertThat(machine.nanosLeft(StateId.RELOADING)).isEqualTo(-1);

    machine.advanceNanos(80 * MS);

    assertThat(machine.nanosLeft(StateId.DRAWING)).isEqualTo(390 * MS);
  }

  @Test
  void nanosInCountsFromTheDeadlineThatEnteredTheStateAndAnewAfterReentry() {
    machine.fire(GO);
    machine.advanceNanos(520 * MS);
    assertThat(machine.nanosIn(StateId.ALERT)).isEqualTo(520 * MS);
    assertThat(machine.nanosIn(StateId.RELOADING)).isEqualTo(20 * MS);
    assertThat(machine.nanosIn(StateId.DRAWING)).isEqualTo(-1);

    machine.fire(NEXT);

    assertThat(machine.nanosIn(StateId.RELOADING)).isEqualTo(0);
    assertThat(machine.nanosIn(StateId.ALERT)).isEqualTo(520 * MS);
  }

  @Test
  void hooksAskByClass() {
    machine.fire(GO);
    machine.advanceNanos(40 * MS);
    machine.fire(BACK);

    assertThat(log.take())
        .containsAtLeast("drawn for 0, -1 left", "drawn for 40000000, 60000000 left")
        .inOrder();
  }

  @Test
  void aStateThatIsNotTimedIsRefusedWhetherActiveOrNot() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> machine.nanosIn(StateId.IDLE)))
        .hasMessageThat()
        .isEqualTo(
            "ArcherMachine does not keep the time in IDLE. nanosIn needs a state with @State(timed = true)");
    machine.fire(GO);
    assertThrows(IllegalArgumentException.class, () -> machine.nanosIn(StateId.IDLE));
  }

  @Test
  void undoingAReentryPutsTheTimeBack() {
    machine.fire(GO);
    machine.advanceNanos(520 * MS);
    log.failAt("enter RELOADING");

    assertThrows(ArithmeticException.class, () -> machine.fire(NEXT));

    assertThat(machine.nanosIn(StateId.RELOADING)).isEqualTo(20 * MS);
  }

  @Test
  void theTimeStopsAtTheLargestLong() {
    for (int i = 0; i < 3; i++) {
      machine.advanceNanos(Long.MAX_VALUE - 1);
    }
    machine.advanceNanos(5);

    assertThat(machine.nanosIn(StateId.ALERT)).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void aSnapshotKeepsBothTimes() {
    machine.fire(GO);
    machine.advanceNanos(30 * MS);

    ArcherMachine restored = ArcherMachine.builder(log).restore(machine.snapshot());

    assertThat(machine.snapshot().nanosIn()).containsExactly(1, 30 * MS, 3, 30 * MS);
    assertThat(restored.nanosIn(StateId.DRAWING)).isEqualTo(30 * MS);
    assertThat(restored.nanosLeft(StateId.DRAWING)).isEqualTo(70 * MS);
  }

  @Test
  void aStateThatBecameTimedCountsFromTheSnapshotAndOtherEntriesAreIgnored() {
    Snapshot<Signal> older = machine.snapshot().withNanosIn(Map.of(2, 7L, 3, 7L, 99, 7L));

    assertThat(ArcherMachine.builder(log).restore(older).snapshot().nanosIn())
        .containsExactly(1, 0L);
  }

  @Test
  void aStateTakesOverTheTimeOfAFormerId() {
    Snapshot<Signal> older = machine.snapshot().withNanosIn(Map.of(11, 7L));

    assertThat(ArcherMachine.builder(log).restore(older).nanosIn(StateId.ALERT)).isEqualTo(7);
  }

  @Test
  void aSnapshotRefusesANegativeTime() {
    assertThrows(
        IllegalArgumentException.class, () -> machine.snapshot().withNanosIn(Map.of(1, -1L)));
  }

  @Test
  void aStoredMachineCountsTheTimeInWhichNoTimerRan() {
    Driver<StateId, Signal, Log> driver = Driver.of(ArcherMachine::builder);
    Saved<Signal, Log> saved = driver.start(log, Instant.EPOCH).saved();

    saved = driver.fire(saved, GO, Instant.ofEpochSecond(5)).saved();
    saved = driver.catchUp(saved, Instant.ofEpochSecond(9)).saved();

    assertThat(saved.snapshot().nanosIn()).containsExactly(1, 9_000 * MS);
  }

  @StateMachine(initial = Kiln.Firing.class, persistent = true)
  static final class Kiln {
    @State(id = 1)
    @OnDone(to = Cooling.class)
    static final class Firing {
      @State(id = 2, terminal = true, formerIds = 9)
      static final class Fired {}
    }

    @State(id = 3, timed = true)
    @Allow("dead-end")
    static final class Cooling {}
  }

  @Test
  void aStateThatARedeployLeadsToIsNotChargedTheDowntime() {
    Saved<Void, Void> saved =
        new Saved<>(Snapshot.of("KilnMachine", List.of(9)), null, Instant.EPOCH);
    var driver = Driver.of((Void none) -> KilnMachine.builder());

    saved = driver.catchUp(saved, Instant.ofEpochSecond(60)).saved();
    saved = driver.catchUp(saved, Instant.ofEpochSecond(61)).saved();

    assertThat(saved.snapshot().nanosIn()).containsExactly(3, 1000 * MS);
  }

  @StateMachine
  static final class Stone {
    @State(id = 1, timed = true)
    @Allow("dead-end")
    static final class Lying {}
  }

  @Test
  void aMachineWithoutTimersStillHasAClock() {
    StoneMachine stone = StoneMachine.start();

    stone.update(0.25f);
    stone.advanceNanos(1);

    assertThat(stone.nanosIn(StoneMachine.StateId.LYING)).isEqualTo(250 * MS + 1);
    assertThat(stone.nanosToNextTimeout()).isEqualTo(-1);
  }

  private static final String REEL =
      """
      import dev.detent.annotations.*;

      @StateMachine(initial = Reel.Frame0.class, persistent = true)
      public final class Reel { %s }
      """;

  private static final String FRAME =
      """
      @State(id = %1$d, timed = true) @After(value = 10, to = Frame%2$d.class) static final class Frame%1$d {}
      """;

  @Test
  void moreTimedStatesThanThereAreFieldsForWorkAlike(@TempDir Path directory) throws Exception {
    String frames =
        IntStream.range(0, 30)
            .mapToObj(i -> FRAME.formatted(i, (i + 1) % 30))
            .collect(Collectors.joining());
    try (URLClassLoader loader =
        Javac.compile(directory, Map.of("Reel", REEL.formatted(frames))).loader()) {
      var reel =
          (PersistentMachine<?, ?>) loader.loadClass("ReelMachine").getMethod("start").invoke(null);

      reel.advanceNanos(293 * MS);
      assertThat(timesAfterRollingBack(reel)).containsExactly(3 * MS, 7 * MS).inOrder();
    }
  }

  private static <S extends Enum<S> & StateKey, E> List<Long> timesAfterRollingBack(
      PersistentMachine<S, E> machine) {
    MachineCheckpoint<E> checkpoint = machine.newCheckpoint();
    machine.saveTo(checkpoint);
    machine.advanceNanos(301 * MS);
    machine.loadFrom(checkpoint);
    return List.of(machine.nanosIn(machine.state()), machine.nanosLeft(machine.state()));
  }
}
