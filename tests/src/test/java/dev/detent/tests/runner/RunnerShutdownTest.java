package dev.detent.tests.runner;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.runtime.Outcome;
import dev.detent.tests.runner.Fetch.Load;
import dev.detent.tests.runner.Fetch.Run;
import dev.detent.tests.runner.FetchMachine.StateId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** An executor may accept the runner's task and never run it. */
class RunnerShutdownTest extends FetchRig {
  private final ExecutorService pool = Executors.newSingleThreadExecutor();
  private final CompletableFuture<Void> gate = new CompletableFuture<>();

  @AfterEach
  void endThePool() {
    gate.complete(null);
    pool.shutdownNow();
  }

  @Test
  void anInterruptEndsCloseAndFailsWhatTheExecutorNeverRan() {
    runner = builder().start();
    var waiting = runner.send(new Load());

    Thread.currentThread().interrupt();
    runner.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(waiting.isCompletedExceptionally()).isTrue();
    assertThat(failureOf(waiting)).isInstanceOf(RejectedExecutionException.class);
    assertThat(failures).containsExactly(failureOf(waiting));
    // The task has been run by now, late, and must have left the machine alone.
    assertThat(await(runner.closeAsync()).state()).isEqualTo(StateId.IDLE);
  }

  @Test
  void anInterruptLosesNothingWhileTheMachineIsRunning() {
    AtomicInteger tasks = new AtomicInteger();
    runner =
        builder(
                task -> {
                  tasks.incrementAndGet();
                  pool.execute(task);
                })
            .start();
    var running = new CompletableFuture<Void>();
    List<CompletableFuture<Outcome>> replies = new ArrayList<>();
    replies.add(
        runner.send(
            new Run(
                () -> {
                  running.complete(null);
                  gate.join();
                })));
    running.join();
    for (int i = 0; i < 1000; i++) {
      replies.add(runner.send(new Run(() -> {})));
    }
    int tasksBefore = tasks.get();

    Thread.currentThread().interrupt();
    runner.close();
    assertThat(Thread.interrupted()).isTrue();
    gate.complete(null);

    assertThat(replies.stream().map(CompletableFuture::join).distinct())
        .containsExactly(Outcome.HANDLED);
    assertThat(tasks.get()).isEqualTo(tasksBefore);
  }

  @Test
  void closeEndsByItselfWhenThePoolTerminatesWithoutTheTask() {
    var waiting = sendToABlockedPool();
    var closed = runner.closeAsync();
    pool.shutdownNow();
    gate.complete(null);

    runner.close();

    assertThat(failureOf(waiting)).hasMessageThat().contains("terminated");
    assertThat(closed.isDone()).isTrue();
  }

  @Test
  void sendingToATerminatedPoolFailsTheEarlierEventsToo() throws InterruptedException {
    var waiting = sendToABlockedPool();
    pool.shutdownNow();
    gate.complete(null);
    assertThat(pool.awaitTermination(30, TimeUnit.SECONDS)).isTrue();

    var late = runner.send(new Load());

    assertThat(failureOf(late)).isInstanceOf(RejectedExecutionException.class);
    assertThat(failureOf(waiting)).isInstanceOf(RejectedExecutionException.class);
  }

  @Test
  void anOrderlyShutdownStillHandlesWhatWasAccepted() {
    var waiting = sendToABlockedPool();
    pool.shutdown();
    var closed = runner.closeAsync();

    gate.complete(null);

    assertThat(closed.join().state()).isEqualTo(StateId.LOADING);
    assertThat(waiting.join()).isEqualTo(Outcome.HANDLED);
  }

  private CompletableFuture<Outcome> sendToABlockedPool() {
    pool.execute(gate::join);
    runner = builder(pool).start();
    return runner.send(new Load());
  }
}
