package dev.detent.tests.footprint;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;

import com.sun.management.ThreadMXBean;
import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.Verdict;
import dev.detent.tests.footprint.BusyMachine.StateId;
import dev.detent.tests.support.Signal;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
  private static final int ROUNDS = 1_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Busy.Counts counts = new Busy.Counts();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void firingAndTickingAllocateNothingOnceWarm(int listeners) {
    BusyMachine.Builder builder = BusyMachine.builder(counts);
    for (int i = 0; i < listeners; i++) {
      builder.listener(new MachineListener<StateId, Signal>() {});
    }
    BusyMachine machine = builder.start();

    assertThat(bytesPerRound(() -> useEveryFeature(machine))).isEqualTo(0);

    assertThat(
            List.of(
                counts.released, counts.raised, counts.completions, counts.ticks, counts.repeats))
        .containsExactly(4 * ROUNDS, 4 * ROUNDS, 2 * ROUNDS, 2 * ROUNDS, 2 * ROUNDS)
        .inOrder();
  }

  @Test
  void returnedTargetsAndTheirDataCostTheMachineNoAllocation() {
    RelayMachine machine =
        RelayMachine.builder(counts)
            .listener(new MachineListener<RelayMachine.StateId, Signal>() {})
            .start();

    long bytes =
        bytesPerRound(
            () -> {
              machine.fire(GO);
              machine.fire(PING);
              machine.fire(NEXT);
              machine.advanceNanos(machine.nanosToNextTimeout());
            });

    assertThat(bytes).isEqualTo(0);
    assertThat(counts.repeats).isEqualTo(2 * ROUNDS);
  }

  @StateMachine(events = Signal.class)
  @Allow("unused-event")
  static final class Fussy {
    private static final Verdict NO = Verdict.refuse("no");

    @State(id = 1)
    @OnEvent(named = "GO", guard = "fits")
    @OnEvent(named = "NEXT", guard = "!fits")
    @Reject(named = "BACK", reason = "never")
    static final class Only {
      static Verdict fits() {
        return NO;
      }
    }
  }

  @Test
  void refusingWithAReasonAllocatesNothingOnceWarm() {
    FussyMachine machine =
        FussyMachine.builder().listener(new MachineListener<StateKey, Object>() {}).start();
    Runnable round =
        () -> {
          machine.fire(GO);
          machine.fire(BACK);
          machine.canFire(GO);
          machine.fireOrThrow(NEXT);
        };

    assertThat(bytesPerRound(round)).isEqualTo(0);
  }

  @Test
  void theMeasureSeesGarbage() {
    BusyMachine machine = BusyMachine.start(counts);

    assertThat(bytesPerRound(machine::snapshot)).isGreaterThan(0);
  }

  private static void useEveryFeature(BusyMachine machine) {
    machine.fire(NEXT);
    machine.fire(BACK);
    machine.update(0.01f);
    machine.fixedUpdate(0.01f);
    machine.lateUpdate(0.01f);

    machine.fire(GO);
    machine.fire(PING);
    machine.canFire(BACK);
    machine.fire(BACK);

    machine.switchTo(StateId.AWAY);
    machine.fire(PING);
    machine.advanceNanos(machine.nanosToNextTimeout());
  }

  /**
   * The division forgives what the JVM allocates once, since the smallest object in each round
   * would still show.
   */
  private static long bytesPerRound(Runnable round) {
    long bytes = 0;
    for (int pass = 0; pass < 2; pass++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < ROUNDS; i++) {
        round.run();
      }
      bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    }
    return bytes / ROUNDS;
  }
}
