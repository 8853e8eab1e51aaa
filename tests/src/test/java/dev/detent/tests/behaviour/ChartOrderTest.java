package dev.detent.tests.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Chart;
import dev.detent.tests.support.Log;
import org.junit.jupiter.api.Test;

class ChartOrderTest {
  interface Mail {}

  interface Letter extends Mail {}

  @StateMachine(events = Object.class, context = Log.class)
  static final class Mailroom {
    @State(id = 1)
    @OnEvent(value = Letter.class, guard = "ready")
    @OnEvent(value = Letter.class, guard = "!ready")
    @OnEvent(
        value = {Letter.class, Mail.class},
        in = Sorting.class)
    static final class Sorting {}
  }

  @Test
  void aTransitionThatEveryEventTriesFirstIsListedFirstThoughItsTypesOverlap() {
    Chart.State sorting = MailroomMachine.chart().states().get(0);

    assertThat(sorting.transitions().get(0).in()).containsExactly(sorting);
  }
}
