package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.After;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.jackson.JsonCodec;
import dev.detent.runtime.store.Driver;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SubchartsTest extends StoreFixture {
  enum Switch {
    ON
  }

  @Subchart(initial = Meter.Idle.class)
  static final class Meter {
    @State(id = 1)
    static final class Idle {
      @OnEvent(named = "ON")
      Counting begin() {
        return new Counting(0);
      }
    }

    @State(id = 2, data = true)
    record Counting(int count) {
      @After(delay = "interval")
      Counting next() {
        return new Counting(count + 1);
      }
    }
  }

  @StateMachine(parallel = true, events = Switch.class, persistent = true)
  static final class House {
    @State(id = 1)
    @Include(value = Meter.class, idOffset = 10)
    static final class Gas {
      Duration interval() {
        return Duration.ofSeconds(60);
      }
    }

    @State(id = 2)
    @Include(value = Meter.class, idOffset = 20)
    static final class Water {
      Duration interval() {
        return Duration.ofSeconds(25);
      }
    }
  }

  @Test
  void eachCopyKeepsItsOwnDataAndTimer() {
    var houses =
        JdbcStore.builder(
                database.pool(),
                "houses",
                Driver.of((Void none) -> HouseMachine.builder()),
                JsonCodec.of(HouseMachine.chart(), Switch.class, Void.class))
            .clock(clock)
            .open();
    houses.create("a", null);
    houses.fire("a", Switch.ON);

    for (int minute = 0; minute < 3; minute++) {
      passMinutes(1);
      houses.fireDueTimers();
    }

    assertThat(houses.find("a").orElseThrow().saved().snapshot().data())
        .containsExactly(12, new Meter.Counting(3), 22, new Meter.Counting(7));
  }
}
