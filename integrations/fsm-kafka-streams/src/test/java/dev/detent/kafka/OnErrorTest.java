package dev.detent.kafka;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.JsonCodec;
import dev.detent.kafka.Rig.Poke;
import dev.detent.kafka.ShipmentMachine.StateId;
import dev.detent.runtime.store.Driver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.common.serialization.Serdes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnErrorTest {
  /** It fails in an entry hook, when the listeners have already heard of the transition. */
  @StateMachine(
      initial = Shipment.Packed.class,
      events = Poke.class,
      context = Tries.class,
      persistent = true)
  static final class Shipment {
    @State(id = 1)
    @OnEvent(named = "POKE", to = Shipped.class)
    @After(value = 60_000, to = Shipped.class)
    @OnError(value = IOException.class, to = Held.class)
    static final class Packed {}

    @State(id = 2, terminal = true)
    static final class Shipped {
      @OnEnter
      void book(Tries tries) throws IOException {
        tries.count++;
        throw new IOException("no courier");
      }
    }

    @State(id = 3)
    @OnEvent(named = "POKE", to = Packed.class)
    static final class Held {}
  }

  static final class Tries {
    public int count;
  }

  private final KeyedMachines<String, StateId, Poke, Tries> shipments =
      KeyedMachines.of(
          "machines",
          Serdes.String(),
          Driver.of((Tries tries) -> ShipmentMachine.builder(tries)),
          JsonCodec.of(ShipmentMachine.chart(), Poke.class, Tries.class));

  @Test
  void onlyErrorStepsAreChangesAndTheFailedEventIsDropped(@TempDir Path directory) {
    try (var rig =
        new Rig<>(shipments, Tries::new, directory, 0, Map.of("application.id", "shipping"))) {
      rig.poke("a", 0);
      assertThat(rig.changes).isEqualTo(1);
      assertThat(rig.context("a").count).isEqualTo(1);

      rig.poke("a", 0);
      rig.passSeconds(61);

      assertThat(shipments.find(rig.store, "a").orElseThrow().state()).isEqualTo(StateId.HELD);
      assertThat(rig.changes).isEqualTo(3);
      assertThat(rig.context("a").count).isEqualTo(2);
      assertThat(rig.dead).containsExactly("a DROPPED");
    }
  }
}
