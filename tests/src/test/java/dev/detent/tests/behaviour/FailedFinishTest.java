package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Outcome;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The root has completed, and an exit hook has thrown in the step that finishes the machine. */
class FailedFinishTest {
  @StateMachine(
      initial = Upload.Sending.class,
      events = Signal.class,
      context = Log.class,
      persistent = true)
  @OnEvent(named = "NEXT")
  @SuppressWarnings("fsm:unused-event")
  static final class Upload {
    @OnExit
    void hangUp(Log log) {
      log.add("hang up");
    }

    @State(id = 1)
    @OnEvent(named = "GO", to = Sent.class)
    @Defer(named = "PING")
    static final class Sending {}

    @State(id = 2, terminal = true)
    static final class Sent {}
  }

  private final Log log = new Log();
  private final UploadMachine machine = UploadMachine.builder(log).listener(log).start();

  @BeforeEach
  void failToFinish() {
    machine.fire(PING);
    assertThat(assertThrows(ArithmeticException.class, this::goAndFail))
        .hasMessageThat()
        .isEqualTo("boom");
    log.take();
  }

  private void goAndFail() {
    log.failAt("hang up");
    machine.fire(GO);
  }

  static List<Consumer<UploadMachine>> callsThatRun() {
    return List.of(
        it -> it.update(0),
        it -> it.fixedUpdate(0),
        it -> it.lateUpdate(0),
        it -> it.advanceNanos(0),
        UploadMachine::stop);
  }

  @ParameterizedTest
  @MethodSource("callsThatRun")
  void theNextCallFinishesTheMachine(Consumer<UploadMachine> call) {
    assertThat(machine.isFinished()).isFalse();

    call.accept(machine);

    assertThat(log.take())
        .containsExactly("exit SENT", "hang up", "PING dropped: FINISHED", "finish")
        .inOrder();
  }

  @Test
  void anEventComesTooLateEvenIfTheRootHandlesIt() {
    assertThat(machine.canFire(NEXT)).isFalse();
    assertThat(machine.fire(NEXT)).isEqualTo(Outcome.UNHANDLED);
    assertThat(machine.isFinished()).isTrue();
  }

  @Test
  void aSecondFailureDropsTheEventAndLeavesTheFinishDue() {
    log.failAt("hang up");

    assertThrows(ArithmeticException.class, () -> machine.fire(NEXT));
    machine.update(0);

    assertThat(log.take()).containsAtLeast("NEXT dropped: FAILURE", "hang up", "finish").inOrder();
  }

  @Test
  void restoreAndResumeInBothGiveAFinishedMachine() {
    var restored = UploadMachine.builder(log).listener(log).restore(machine.snapshot());
    var resumed = UploadMachine.builder(log).resumeIn(machine.activeIds());

    assertThat(restored.isFinished()).isTrue();
    assertThat(restored.snapshot()).isEqualTo(resumed.snapshot());
    assertThat(log.take()).containsExactly("PING dropped: FINISHED");
  }
}
