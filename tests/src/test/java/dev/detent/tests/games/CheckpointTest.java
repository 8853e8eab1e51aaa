package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.MachineCheckpoint;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.StateKey;
import dev.detent.tests.games.CourierMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CheckpointTest {
  private final Log log = new Log();
  private final CourierMachine machine = CourierMachine.start(log);
  private final MachineCheckpoint<Signal> checkpoint = machine.newCheckpoint();

  /** Leaves something in the history, the stack, a timer, the deferred events and the data. */
  private void fillEveryPart() {
    machine.fire(NEXT);
    machine.fire(GO);
    machine.fire(PING);
    machine.advanceNanos(30);
  }

  @Test
  void holdsAllThatASnapshotDoesAndSuitsAnotherMachine() {
    fillEveryPart();
    Snapshot<Signal> saved = machine.snapshot();
    assertThat(
            List.of(
                saved.history().size(),
                saved.stack().size(),
                saved.timers().size(),
                saved.deferred().size(),
                saved.data().size(),
                saved.nanosIn().size()))
        .doesNotContain(0);
    machine.saveTo(checkpoint);
    CourierMachine other = CourierMachine.start(log);
    log.take();

    other.loadFrom(checkpoint);

    assertThat(log.take()).isEmpty();
    assertThat(other.snapshot()).isEqualTo(saved);
    other.fire(BACK);
    assertThat(other.state()).isEqualTo(StateId.RIDING);
    assertThat(log.take()).containsExactly("ping");
  }

  @Test
  void loadingDropsWhatCameLaterAndLeavesTheCheckpointAsItWas() {
    Snapshot<Signal> saved = machine.snapshot();
    machine.saveTo(checkpoint);

    for (int i = 0; i < 2; i++) {
      fillEveryPart();
      machine.loadFrom(checkpoint);

      assertThat(machine.snapshot()).isEqualTo(saved);
      assertThat(machine.data(Courier.Parked.class)).isEmpty();
    }
  }

  @Test
  void worksToAndFromAFinishedMachine() {
    fillEveryPart();
    Snapshot<Signal> running = machine.snapshot();
    machine.saveTo(checkpoint);
    machine.stop();
    Snapshot<Signal> finished = machine.snapshot();
    MachineCheckpoint<Signal> end = machine.newCheckpoint();
    machine.saveTo(end);

    machine.loadFrom(checkpoint);
    assertThat(machine.snapshot()).isEqualTo(running);

    machine.loadFrom(end);
    assertThat(machine.snapshot()).isEqualTo(finished);
    assertThat(machine.activeStates()).isEmpty();
    assertThat(machine.nanosToNextTimeout()).isEqualTo(-1);
  }

  @Test
  void aFailureAfterLoadingGoesBackToWhatWasLoaded() {
    fillEveryPart();
    Snapshot<Signal> saved = machine.snapshot();
    machine.saveTo(checkpoint);
    CourierMachine other = CourierMachine.builder(log).listener(log).start();
    other.loadFrom(checkpoint);
    log.failAt("enter RIDING");

    assertThrows(ArithmeticException.class, () -> other.fire(BACK));

    assertThat(other.snapshot()).isEqualTo(saved);
  }

  @StateMachine(initial = Merged.Job.class, persistent = true)
  static final class Merged {
    @State(id = 1, initial = Job.Working.class)
    @OnDone(to = Over.class)
    static final class Job {
      @State(id = 2)
      @After(value = 1, to = Done.class)
      static final class Working {}

      @State(id = 3, terminal = true, formerIds = 9)
      static final class Done {}
    }

    @State(id = 4, terminal = true)
    static final class Over {}
  }

  @Test
  void aCompletionThatARestoreLeftDueIsKept() {
    MergedMachine restored =
        MergedMachine.builder().restore(Snapshot.of("MergedMachine", List.of(9)));
    MachineCheckpoint<Void> due = restored.newCheckpoint();
    restored.saveTo(due);
    MergedMachine other = MergedMachine.start();
    MachineCheckpoint<Void> fresh = other.newCheckpoint();
    other.saveTo(fresh);

    other.loadFrom(due);
    assertThat(other.snapshot()).isEqualTo(restored.snapshot());
    other.advanceNanos(0);
    assertThat(other.isFinished()).isTrue();

    restored.loadFrom(fresh);
    restored.advanceNanos(0);
    assertThat(restored.state()).isEqualTo(MergedMachine.StateId.WORKING);
  }

  @Test
  void listenersHearOnlyWhereTheMachineIsNow() {
    List<Set<?>> resumes = new ArrayList<>();
    MachineListener<StateKey, Object> listener =
        new MachineListener<>() {
          @Override
          public void onResume(Set<? extends StateKey> states) {
            resumes.add(states);
          }
        };
    CourierMachine heard = CourierMachine.builder(log).listener(log).listener(listener).start();
    machine.saveTo(checkpoint);
    log.take();

    heard.loadFrom(checkpoint);
    machine.fire(NEXT);
    machine.saveTo(checkpoint);
    heard.loadFrom(checkpoint);

    assertThat(log.take()).isEmpty();
    assertThat(resumes)
        .containsExactly(Set.of(StateId.OUT, StateId.WALKING), Set.of(StateId.OUT, StateId.RIDING))
        .inOrder();
  }

  @Test
  void anEmptyCheckpointIsRefused() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> machine.loadFrom(checkpoint)))
        .hasMessageThat()
        .isEqualTo(
            "CourierMachine[WALKING] cannot load an empty checkpoint. Fill it with saveTo first");
  }

  @StateMachine(events = Signal.class, persistent = true)
  @Allow({"dead-end", "unused-event"})
  static final class Stranger {
    @State(id = 1)
    static final class Only {}
  }

  @Test
  void oneOfAnotherClassIsRefused() {
    StrangerMachine stranger = StrangerMachine.start();
    machine.saveTo(checkpoint);

    assertThrows(IllegalArgumentException.class, () -> stranger.saveTo(checkpoint));
    assertThat(assertThrows(IllegalArgumentException.class, () -> stranger.loadFrom(checkpoint)))
        .hasMessageThat()
        .contains("StrangerMachine[ONLY] cannot use a checkpoint of CourierMachine");
  }

  @Test
  void neitherCallIsAllowedInsideAHandler() {
    CourierMachine heard = CourierMachine.builder(log).listener(log).start();
    heard.saveTo(checkpoint);

    log.when("ping", () -> heard.saveTo(checkpoint));
    assertThrows(IllegalStateException.class, () -> heard.fire(PING));
    log.when("ping", () -> heard.loadFrom(checkpoint));
    assertThrows(IllegalStateException.class, () -> heard.fire(PING));
    log.when("finish", () -> heard.loadFrom(checkpoint));
    assertThrows(IllegalStateException.class, heard::stop);

    heard.loadFrom(checkpoint);
    assertThat(heard.isFinished()).isFalse();
  }
}
