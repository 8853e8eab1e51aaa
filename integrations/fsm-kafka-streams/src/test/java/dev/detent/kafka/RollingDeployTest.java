package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.runtime.Chart;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.store.Driver;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A partition moves between two releases, and its store with it. */
class RollingDeployTest {
  static class Lease {
    int pokes;
    int renewals;
  }

  static final class RemindedLease extends Lease {
    int reminders;
    String agent = "";
  }

  @StateMachine(
      initial = Older.Held.class,
      events = Poke.class,
      context = Lease.class,
      persistent = true)
  static final class Older {
    @State(id = 1)
    @SuppressWarnings("fsm:dead-end")
    static final class Held {
      @OnEvent(named = "POKE")
      void poke(Lease lease) {
        lease.pokes++;
      }

      @After(60_000)
      void renew(Lease lease) {
        lease.renewals++;
      }
    }
  }

  @StateMachine(
      initial = Newer.Held.class,
      events = Poke.class,
      context = RemindedLease.class,
      persistent = true)
  static final class Newer {
    @State(id = 1)
    @SuppressWarnings("fsm:dead-end")
    static final class Held {
      @OnEvent(named = "POKE")
      void poke(RemindedLease lease) {
        lease.agent = "ann";
      }

      @After(60_000)
      void renew(RemindedLease lease) {
        lease.renewals++;
      }

      @After(10_000)
      void remind(RemindedLease lease) {
        lease.reminders++;
      }
    }
  }

  @TempDir Path directory;
  private Map<Bytes, byte[]> stored = Map.of();
  private int restores;

  private final KeyedMachines<String, OlderMachine.StateId, Poke, Lease> older =
      release(
          Driver.of((Lease lease) -> OlderMachine.builder(lease)),
          OlderMachine.chart(),
          Lease.class);
  private final KeyedMachines<String, NewerMachine.StateId, Poke, RemindedLease> newer =
      release(
          Driver.of((RemindedLease lease) -> NewerMachine.builder(lease)),
          NewerMachine.chart(),
          RemindedLease.class);

  /** Real releases share one class name; here a migration makes up for that. */
  private <S extends Enum<S> & StateKey, C> KeyedMachines<String, S, Poke, C> release(
      Driver<S, Poke, C> driver, Chart chart, Class<C> context) {
    return KeyedMachines.of(
        "machines",
        Serdes.String(),
        driver.withMigration(
            saved -> {
              restores++;
              return saved.withSnapshot(saved.snapshot().withMachine(chart.name()));
            }),
        JsonCodec.of(chart, Poke.class, context));
  }

  private <S extends Enum<S> & StateKey, C> void run(
      KeyedMachines<String, S, Poke, C> release,
      Supplier<C> contexts,
      long second,
      Consumer<Rig<S, C>> work) {
    try (var rig = new Rig<>(release, contexts, directory, second, Map.of())) {
      stored.forEach(rig.store::put);
      work.accept(rig);
      stored = rig.entries();
    }
  }

  @Test
  void theOlderReleaseCarriesOnAndLosesNeitherFieldNorTimer() {
    run(newer, RemindedLease::new, 0, rig -> rig.poke("flat", 0));

    run(
        older.rollingDeploys(),
        Lease::new,
        5,
        rig -> {
          rig.poke("flat", 0);
          rig.passSeconds(10);
          rig.poke("flat", 0);
          restores = 0;
          rig.passSeconds(1);
          rig.passSeconds(1);
          assertWithMessage("restores for a timer that it cannot fire").that(restores).isEqualTo(0);
          assertThat(rig.entries()).hasSize(3);
          rig.passSeconds(43);
          assertThat(rig.context("flat").renewals).isEqualTo(1);
          assertThat(rig.dead).isEmpty();
        });

    run(
        newer,
        RemindedLease::new,
        60,
        rig -> {
          rig.passSeconds(1);
          RemindedLease lease = rig.context("flat");
          assertThat(List.of(lease.agent, lease.pokes, lease.renewals, lease.reminders))
              .containsExactly("ann", 2, 1, 1)
              .inOrder();
          assertThat(rig.entries()).hasSize(1);
        });
  }

  @Test
  void aMachineThatItCannotRunIsReportedOnceAndStaysDue() {
    run(newer, RemindedLease::new, 0, rig -> rig.poke("flat", 0));
    Set<Bytes> keys = stored.keySet();
    var unfit =
        release(
            Driver.of((Lease lease) -> OlderMachine.builder(lease))
                .withMigration(
                    saved -> saved.withSnapshot(saved.snapshot().withActive(List.of(9)))),
            OlderMachine.chart(),
            Lease.class);

    run(
        unfit.rollingDeploys(),
        Lease::new,
        0,
        rig -> {
          rig.passSeconds(20);
          rig.passSeconds(20);
          assertThat(rig.dead).containsExactly("flat UNREADABLE");
        });

    assertThat(stored.keySet()).isEqualTo(keys);
  }

  @Test
  void aCheckListsWhatWouldNotFit() {
    run(newer, RemindedLease::new, 0, rig -> rig.poke("flat", 0));

    run(
        older,
        Lease::new,
        0,
        rig -> {
          rig.poke("house", 0);
          Map<String, String> misfits = older.checkAll(rig.store);
          assertThat(misfits.keySet()).containsExactly("flat");
          assertThat(misfits.get("flat")).contains("reminders");
          assertThat(newer.checkAll(rig.store)).isEmpty();
        });
  }
}
