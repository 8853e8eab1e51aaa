package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import dev.detent.runtime.Outcome;
import java.time.Duration;

@StateMachine(events = OneMethodFromTwoSupertypes.Event.class, context = OneMethodFromTwoSupertypes.Pump.class)
final class OneMethodFromTwoSupertypes {
  enum Event { RUN }

  interface Gauge<T> { T primed() throws Exception; boolean accepts(T level); }
  interface Switch { Boolean primed(); Object rest(); boolean accepts(Boolean level); }
  interface Helpers { static boolean primed() { return false; } }
  abstract static class Motor { public abstract Duration rest(); }
  abstract static class Pump extends Motor implements Gauge<Boolean>, Switch, Helpers { int runs; }

  interface Counted { @OnEvent(named = "RUN", guard = "primed") void run(Pump pump); }
  interface Logged { @OnEvent(named = "RUN", guard = "primed") void run(Pump pump); }

  @State(id = 1)
  @After(delay = "rest")
  static class Ready implements Counted, Logged {
    @Override public void run(Pump pump) { pump.runs++; }
  }

  static void check() {
    var machine = OneMethodFromTwoSupertypesMachine.start(new Pump() {
      @Override public Boolean primed() { return true; }
      @Override public Duration rest() { return Duration.ofSeconds(3); }
      @Override public boolean accepts(Boolean level) { return level; }
    });
    assertThat(machine.fire(Event.RUN)).isEqualTo(Outcome.HANDLED);
    assertThat(machine.context().runs).isEqualTo(1);
    assertThat(machine.nextTimeout()).hasValue(Duration.ofSeconds(3));
  }
}
