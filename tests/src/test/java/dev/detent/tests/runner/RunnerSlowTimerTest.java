package dev.detent.tests.runner;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.runner.ManualClock;
import dev.detent.runtime.runner.Runner;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class RunnerSlowTimerTest {
  static final class Disk {
    final ManualClock clock = new ManualClock();
    int scans;
  }

  /** Scans every second. The first five scans take three seconds each. */
  @StateMachine(context = Disk.class)
  static final class Scanner {
    @State(id = 1)
    static final class Watching {
      @After(value = 1, unit = TimeUnit.SECONDS, repeat = true)
      void scan(Disk disk) {
        if (++disk.scans <= 5) {
          disk.clock.advance(Duration.ofSeconds(3));
        }
      }
    }
  }

  @Test
  void callsWaitOnlyForTheScansDueAtTheirArrivalAndNoScanIsLost() {
    Disk disk = new Disk();
    Queue<Runnable> turns = new ArrayDeque<>();
    var runner = Runner.builder(ScannerMachine.builder(disk), turns::add).clock(disk.clock).start();
    List<CompletableFuture<Integer>> scansSeen = new ArrayList<>();

    for (int seconds : List.of(1, 0, 0, 1, 0)) {
      disk.clock.advance(Duration.ofSeconds(seconds));
      scansSeen.add(runner.call(machine -> disk.scans));
    }
    while (!turns.isEmpty()) {
      turns.remove().run();
    }

    assertThat(scansSeen.stream().map(CompletableFuture::join))
        .containsExactly(1, 1, 1, 2, 2)
        .inOrder();
    assertThat(disk.scans).isEqualTo(2 + 5 * 3);
  }
}
