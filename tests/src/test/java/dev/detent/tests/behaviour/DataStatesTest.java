package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static dev.detent.tests.support.Signal.PONG;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.tests.behaviour.TransferMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DataStatesTest {
  sealed interface Progress {}

  @StateMachine(
      initial = Transfer.Waiting.class,
      events = Signal.class,
      context = Log.class,
      switchable = true,
      persistent = true)
  static final class Transfer {
    @State(id = 1)
    static final class Waiting {
      @OnEvent(named = "GO")
      Sending begin() {
        return new Sending(1);
      }
    }

    @State(id = 2, data = true, initial = Sending.Header.class)
    @OnEvent(named = "BACK", to = Waiting.class, actions = "abort")
    record Sending(int part) implements Progress {
      @OnEnter
      void open(Log log) {
        log.add("open " + part);
      }

      @OnExit
      void close(Log log) {
        log.add("close " + part);
      }

      void abort(Log log) {
        log.add("abort " + part);
      }

      @OnEvent(named = "NEXT")
      Progress next() {
        return part < 2 ? new Sending(part + 1) : new Sent(part);
      }

      @State(id = 3)
      static final class Header {
        @OnEnter
        void announce(Sending sending, Log log) {
          log.add("header of " + sending.part());
        }

        @OnEvent(named = "PING")
        Body write(Sending sending) {
          return new Body("body of " + sending.part());
        }
      }

      @State(id = 4, data = true)
      @OnEvent(named = "PONG", to = Header.class)
      record Body(String text) {}
    }

    @State(id = 5, data = true, terminal = true)
    record Sent(int parts) implements Progress {}
  }

  private final Log log = new Log();
  private final TransferMachine transfer = TransferMachine.start(log);

  @BeforeEach
  void beginSending() {
    transfer.fire(GO);
    log.take();
  }

  @Test
  void exitsGetTheOldValueAndEntriesTheNewOne() {
    transfer.fire(NEXT);

    assertThat(log.take()).containsExactly("close 1", "open 2", "header of 2").inOrder();
  }

  @Test
  void anActionGetsTheValueOfTheStateThatHasJustExited() {
    transfer.fire(BACK);

    assertThat(log.take()).containsExactly("close 1", "abort 1").inOrder();
    assertThat(transfer.data(Object.class)).isEmpty();
  }

  @Test
  void aHookThatAsksTheMachineSeesItsOwnValue() {
    List<Object> seen = new ArrayList<>();
    log.when("close 1", () -> seen.add(transfer.data(Transfer.Sending.class).orElseThrow()));
    log.when("open 2", () -> seen.add(transfer.data(Transfer.Sending.class).orElseThrow()));

    transfer.fire(NEXT);

    assertThat(seen).containsExactly(new Transfer.Sending(1), new Transfer.Sending(2)).inOrder();
  }

  @Test
  void dataIsThatOfTheFirstActiveStateOfTheType() {
    transfer.fire(PING);

    assertThat(transfer.data(Record.class)).hasValue(new Transfer.Sending(1));
    assertThat(transfer.data(Transfer.Sending.Body.class))
        .hasValue(new Transfer.Sending.Body("body of 1"));
    assertThat(transfer.data(Transfer.Sent.class)).isEmpty();
    assertThat(transfer.data(Transfer.Sending.Header.class)).isEmpty();
  }

  @Test
  void aTransitionInsideADataStateKeepsItsValue() {
    transfer.fire(PING);
    transfer.fire(PONG);

    assertThat(transfer.snapshot().data()).containsExactly(2, new Transfer.Sending(1));
  }

  @Test
  void theMachineLetsGoOfAValueWhenItsStepEnds() {
    var value = new WeakReference<>(transfer.data(Transfer.Sending.class).orElseThrow());

    transfer.fire(BACK);
    System.gc();

    assertThat(value.get()).isNull();
    assertThat(transfer.state()).isEqualTo(StateId.WAITING);
  }

  @Test
  void undoingAStepRestoresTheFormerValues() {
    transfer.fire(PING);
    Snapshot<Signal> before = transfer.snapshot();
    log.failAt("header of 2");

    assertThrows(ArithmeticException.class, () -> transfer.fire(NEXT));

    assertThat(transfer.snapshot()).isEqualTo(before);
    assertThat(before.data()).hasSize(2);
  }

  @Test
  void aFinishedMachineKeepsItsLastValue() {
    transfer.fire(NEXT);
    transfer.fire(NEXT);

    assertThat(transfer.isFinished()).isTrue();
    assertThat(transfer.data(Progress.class)).hasValue(new Transfer.Sent(2));
  }

  @Test
  void aStoppedMachineKeepsItsValuesEvenThroughASnapshot() {
    transfer.stop();

    TransferMachine restored = TransferMachine.builder(log).restore(transfer.snapshot());

    assertThat(restored.isFinished()).isTrue();
    assertThat(restored.data(Progress.class)).hasValue(new Transfer.Sending(1));
  }

  @Test
  void switchToCannotEnterADataStateButMovesInsideOne() {
    transfer.fire(PING);
    transfer.switchTo(StateId.HEADER);
    assertThat(log.take()).containsExactly("header of 1");
    transfer.switchTo(StateId.WAITING);

    var refusal =
        assertThrows(IllegalArgumentException.class, () -> transfer.switchTo(StateId.HEADER));

    assertThat(refusal).hasMessageThat().contains("SENDING carries data");
    assertThat(transfer.state()).isEqualTo(StateId.WAITING);
  }

  @Test
  void resumeInCannotEnterADataState() {
    var refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> TransferMachine.builder(log).resumeIn(StateId.HEADER));

    assertThat(refusal).hasMessageThat().contains("SENDING carries data");
  }

  @Test
  void aSnapshotWhoseDataDoesNotFitIsRefused() {
    var sending = new Transfer.Sending(1);

    assertThat(refusalOf(Map.of())).contains("SENDING (id 2): it carries data");
    assertThat(refusalOf(Map.of(2, "text"))).contains("it is a java.lang.String");
    assertThat(refusalOf(Map.of(2, sending, 3, sending))).contains("HEADER carries no data");
    assertThat(refusalOf(Map.of(2, sending, 5, new Transfer.Sent(1))))
        .contains("SENT is not active");
    assertThat(refusalOf(Map.of(2, sending, 9, sending))).contains("no state has the id 9");
  }

  private String refusalOf(Map<Integer, ?> data) {
    Snapshot<Signal> snapshot = transfer.snapshot().withData(data);
    return assertThrows(
            SnapshotMismatchException.class, () -> TransferMachine.builder(log).restore(snapshot))
        .getMessage();
  }
}
