package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.PING;

import dev.detent.runtime.MachineCheckpoint;
import dev.detent.runtime.runner.ManualClock;
import dev.detent.runtime.runner.Runner;
import dev.detent.tests.games.ArcherMachine.StateId;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class UnderARunnerTest {
  private final ManualClock clock = new ManualClock();
  private final Queue<Runnable> turns = new ArrayDeque<>();
  private final List<CompletableFuture<Signal>> work = new ArrayList<>();
  private final Runner<StateId, Signal, ArcherMachine> runner =
      Runner.builder(ArcherMachine.builder(new Log()), turns::add)
          .clock(clock)
          .whileIn(StateId.IDLE, machine -> newWork(), event -> event, failure -> PING)
          .start();

  private CompletableFuture<Signal> newWork() {
    work.add(new CompletableFuture<>());
    return work.get(work.size() - 1);
  }

  private <T> T ask(Function<ArcherMachine, T> question) {
    CompletableFuture<T> answer = runner.call(question);
    pass(0);
    assertThat(answer.isDone()).isTrue();
    return answer.join();
  }

  private void tell(Consumer<ArcherMachine> order) {
    ask(
        machine -> {
          order.accept(machine);
          return machine;
        });
  }

  private void pass(int millis) {
    clock.advance(Duration.ofMillis(millis));
    while (!turns.isEmpty()) {
      turns.remove().run();
    }
  }

  @Test
  void realTimeMovesAFixedClockWithOrWithoutATimer() {
    pass(1000);
    tell(machine -> machine.fire(GO));
    pass(530);

    assertThat(ask(ArcherMachine::snapshot).nanosIn())
        .containsExactly(1, 1_530_000_000L, 4, 30_000_000L);
  }

  @Test
  void aRestartCancelsTheWorkAndStartsItAgain() {
    pass(1000);

    tell(ArcherMachine::restart);

    assertThat(work.stream().map(CompletableFuture::isCancelled))
        .containsExactly(true, false)
        .inOrder();
    assertThat(ask(ArcherMachine::snapshot).nanosIn()).containsExactly(1, 0L);
  }

  @Test
  void loadingACheckpointEndsTheWorkAndSetsTheAlarm() {
    ArcherMachine other = ArcherMachine.start(new Log());
    other.fire(GO);
    MachineCheckpoint<Signal> drawing = other.newCheckpoint();
    other.saveTo(drawing);
    pass(1000);

    tell(machine -> machine.loadFrom(drawing));
    assertThat(work.stream().map(CompletableFuture::isCancelled)).containsExactly(true);

    pass(700);
    assertThat(work).hasSize(2);
  }
}
