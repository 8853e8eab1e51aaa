package dev.detent.tests.reasons;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.Allow;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.runtime.Verdict;
import dev.detent.tests.support.Signal;
import org.junit.jupiter.api.Test;

class SubchartReasonsTest {
  @Subchart(initial = Review.Waiting.class)
  static final class Review {
    @State(id = 1)
    @OnEvent(named = "GO", guard = "agrees")
    @Reject(named = "GO", reason = "waiting")
    static final class Waiting {}
  }

  @StateMachine(parallel = true, events = Signal.class)
  @Allow("unused-event")
  static final class Paper {
    @State(id = 1)
    @Include(value = Review.class, idOffset = 10)
    static final class Editor {
      static Verdict agrees() {
        return Verdict.refuse("too long");
      }
    }

    @State(id = 2)
    @Include(value = Review.class, idOffset = 20)
    static final class Lawyer {
      static boolean agrees() {
        return false;
      }
    }
  }

  @Test
  void eachCopyHasTheRejectionAndItsIncludersKindOfGuard() {
    assertThat(PaperMachine.start().whyNot(Signal.GO).orElseThrow().reasons())
        .containsExactly("too long", "waiting", "waiting")
        .inOrder();
  }
}
