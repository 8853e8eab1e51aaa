package dev.detent.tests.games;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.PING;

import com.sun.management.ThreadMXBean;
import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.Defer;
import dev.detent.annotations.History;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.MachineCheckpoint;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.StateKey;
import dev.detent.tests.support.Signal;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoGarbageTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @StateMachine(initial = Drone.Flying.class, events = Signal.class, persistent = true)
  @Allow("unused-event")
  static final class Drone {
    @State(id = 1, initial = Flying.Last.class, timed = true)
    static final class Flying {
      private static final Docked DOCKED = new Docked(3);

      @History(id = 9, fallback = Low.class)
      static final class Last {}

      @OnEvent(named = "GO", push = true)
      Docked dock() {
        return DOCKED;
      }

      @State(id = 2)
      @OnEvent(named = "PING", to = Crashed.class)
      static final class Low {}
    }

    @State(id = 3, data = true)
    @Defer(named = "PING")
    @After(value = 100, to = Pop.class)
    record Docked(int bay) {}

    @State(id = 4, terminal = true)
    static final class Crashed {}
  }

  private final Deque<DroneMachine> pool = new ArrayDeque<>();

  private DroneMachine spawn() {
    DroneMachine drone = pool.poll();
    if (drone == null) {
      return DroneMachine.start();
    }
    drone.restart();
    return drone;
  }

  @Test
  void aPoolRestartsRunningAndFinishedMachines() {
    int[] crashes = {0};

    long bytes =
        bytesPerRound(
            () -> {
              DroneMachine drone = spawn();
              drone.fire(GO);
              drone.fire(PING);
              pool.add(drone);

              drone = spawn();
              drone.fire(PING);
              crashes[0] += drone.isFinished() ? 1 : 0;
              pool.add(drone);
            });

    assertThat(bytes).isEqualTo(0);
    assertThat(crashes[0]).isEqualTo(2000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void checkpointsCopyEveryPart(boolean listens) {
    DroneMachine.Builder builder = DroneMachine.builder();
    DroneMachine drone =
        (listens ? builder.listener(new MachineListener<StateKey, Object>() {}) : builder).start();
    MachineCheckpoint<Signal> fresh = drone.newCheckpoint();
    MachineCheckpoint<Signal> full = drone.newCheckpoint();
    drone.saveTo(fresh);

    long bytes =
        bytesPerRound(
            () -> {
              drone.loadFrom(fresh);
              drone.fire(GO);
              drone.fire(PING);
              drone.saveTo(full);
              drone.update(1);
              drone.loadFrom(full);
              drone.nanosLeft(DroneMachine.StateId.DOCKED);
              drone.nanosIn(DroneMachine.StateId.FLYING);
            });

    assertThat(bytes).isEqualTo(0);
    assertThat(drone.snapshot().deferred()).containsExactly(PING);
  }

  /** The division forgives what the JVM allocates once. Any object in each round would show. */
  private static long bytesPerRound(Runnable round) {
    long bytes = 0;
    for (int pass = 0; pass < 2; pass++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) {
        round.run();
      }
      bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    }
    return bytes / 1000;
  }
}
