package dev.detent.inspector;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Verdict;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReasonsTest {
  static final String MARKUP = "</script><b id=injected>no</b>";

  @StateMachine(events = Kiosk.Event.class, context = AtomicInteger.class)
  static final class Kiosk {
    enum Event {
      BUY
    }

    @State(id = 1)
    @OnEvent(named = "BUY", guard = "hasStock")
    @Reject(named = "BUY", reason = MARKUP)
    static final class Open {
      Verdict hasStock(AtomicInteger asked) {
        return Verdict.refuse("sold\nout " + asked.incrementAndGet());
      }
    }
  }

  private final Recorder recorder = new Recorder(KioskMachine.chart());
  private final KioskMachine kiosk =
      KioskMachine.builder(new AtomicInteger()).listener(recorder).start();

  @Test
  void aRefusedEventsLineHasItsReasonsFromOneCallOfTheGuard() {
    kiosk.fire(Kiosk.Event.BUY);

    assertThat(recorder.trace())
        .containsExactly("start: OPEN", "BUY: refused in OPEN (sold\\nout 1; " + MARKUP + ")");
    assertThat(recorder.refusals().get(0).transitions().get(0).reason()).hasValue("sold\nout 1");
    assertThat(kiosk.context().get()).isEqualTo(1);
  }

  @Test
  void aListenerThatForwardsOnlyTheOutcomeStillGetsALine() {
    recorder.onRejected(kiosk.state(), Kiosk.Event.BUY, Outcome.REFUSED);

    assertThat(recorder.trace()).contains("BUY: refused in OPEN");
    assertThat(recorder.refusals()).isEmpty();
  }
}
