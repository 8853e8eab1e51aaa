package dev.detent.tests.reasons;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.Allow;
import dev.detent.annotations.Defer;
import dev.detent.annotations.Internal;
import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.Pop;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.Refusal.Condition;
import dev.detent.runtime.Refusal.NotEnabled;
import dev.detent.runtime.RejectedEventException;
import dev.detent.runtime.Verdict;
import dev.detent.tests.reasons.WhyNotTest.Lift.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class WhyNotTest {
  static final class Answers {
    final List<String> asked = new ArrayList<>();
    Function<String, Verdict> verdicts = Verdict::refuse;
    Runnable onExit = () -> {};

    Verdict ask(String guard) {
      asked.add(guard);
      return verdicts.apply(guard);
    }
  }

  @StateMachine(parallel = true, events = Lift.Event.class, context = Answers.class)
  @OnEvent(named = "GO", guard = "root")
  @Allow({"stuck", "lost-event", "never-taken"})
  static final class Lift {
    enum Event {
      GO,
      STAY,
      BACK,
      LATER,
      OPEN,
      @Internal
      ARRIVED
    }

    static Verdict root(Answers answers) {
      return answers.ask("root");
    }

    @State(id = 1, initial = Cabin.Still.class)
    static final class Cabin {
      @State(id = 2)
      @OnEvent(named = "GO", guard = "first", to = Moving.class, push = true)
      @OnEvent(named = "GO", guard = "plain", order = 1)
      @OnEvent(named = "GO", guard = "second", in = Doors.Open.class, order = 2)
      @OnEvent(named = "STAY", guard = "!first")
      @OnEvent(named = "BACK", guard = "first", to = Pop.class)
      @OnEvent(named = "LATER", guard = "second")
      @OnEvent(named = "ARRIVED")
      @Defer(named = "LATER")
      static final class Still {
        static Verdict first(Answers answers) {
          return answers.ask("first");
        }

        static Verdict second(Answers answers) {
          return answers.ask("second");
        }

        static boolean plain(Answers answers) {
          return answers.ask("plain").isAllowed();
        }

        @OnExit
        static void leave(Answers answers) {
          answers.onExit.run();
        }
      }

      @State(id = 3)
      @OnEvent(named = "BACK", to = Pop.class)
      static final class Moving {}
    }

    @State(id = 4, initial = Doors.Shut.class)
    static final class Doors {
      @State(id = 5)
      @OnEvent(named = "OPEN", to = Open.class)
      @Reject(named = "GO", reason = "doors")
      static final class Shut {}

      @State(id = 6)
      @OnEvent(named = "BACK", to = Shut.class)
      static final class Open {}
    }
  }

  @StateMachine(events = Object.class)
  @Allow("dead-end")
  static final class Sieve {
    static final String AWKWARD = "\"$L\" %s \\u0022 \\é */ \r\n\u0000 \ud83d \ud83d\udd11";

    @State(id = 1)
    @Reject(value = Object.class, reason = "anything")
    @Reject(value = Number.class, reason = "a number")
    @Reject(value = Comparable.class, reason = "comparable")
    @Reject(value = String.class, reason = AWKWARD)
    @Reject(Boolean.class)
    static final class Shut {}
  }

  /** An event of both types tries {@code "x"} as the first, and {@code "!x"} as the second. */
  @StateMachine(events = Object.class, context = Answers.class)
  static final class Overlap {
    interface First {}

    interface Second {}

    record Both() implements First, Second {}

    @State(id = 1)
    @OnEvent(
        value = {First.class, Second.class},
        guard = "x")
    @OnEvent(value = Second.class, guard = "!x", in = Only.class)
    static final class Only {
      static Verdict x(Answers answers) {
        return answers.ask("x");
      }
    }
  }

  @StateMachine(initial = Fuse.Whole.class, events = Lift.Event.class, context = Answers.class)
  @Allow({"unused-event", "dead-end"})
  static final class Fuse {
    @State(id = 1)
    @OnEvent(named = "GO", guard = "x")
    @OnError(guard = "x", to = Blown.class)
    static final class Whole {
      static Verdict x(Answers answers) {
        return answers.ask("x");
      }
    }

    @State(id = 2)
    static final class Blown {}
  }

  private final Answers answers = new Answers();
  private final LiftMachine lift = LiftMachine.start(answers);

  private Refusal whyNot(Event event) {
    return lift.whyNot(event).orElseThrow();
  }

  private static List<Condition> failures(Refusal refusal) {
    return refusal.transitions().stream().map(NotEnabled::failed).toList();
  }

  @Test
  void eachRegionSearchesOutwardsInTurn() {
    Refusal refusal = whyNot(Event.GO);

    assertThat(answers.asked).containsExactly("first", "plain", "root").inOrder();
    assertThat(refusal.reasons()).containsExactly("first", "root", "doors").inOrder();
    assertThat(refusal.toString())
        .isEqualTo(
            "REFUSED: \"STILL -> MOVING: GO [first]\" is not enabled: first;"
                + " \"STILL: GO [plain]\" is not enabled;"
                + " \"STILL: GO [in OPEN, second]\" is not enabled: OPEN is not active;"
                + " \"LIFT: GO [root]\" is not enabled: root; SHUT rejects it: doors");
  }

  @Test
  void aGuardThatDidNotRunIsNotBlamedForItsEarlierRefusal() {
    lift.fire(Event.OPEN);
    lift.fire(Event.GO);
    lift.fire(Event.BACK);

    var thrown = assertThrows(RejectedEventException.class, () -> lift.fireOrThrow(Event.GO));

    assertThat(answers.asked).contains("second");
    assertThat(thrown.refusal().reasons()).doesNotContain("second");
    assertThat(thrown.refusal().transitions().get(2).inactive().toString()).isEqualTo("[OPEN]");
  }

  @Test
  void anEmptyStackFailsBeforeTheGuard() {
    assertThat(failures(whyNot(Event.BACK))).containsExactly(Condition.POP);
    assertThat(answers.asked).isEmpty();
  }

  @Test
  void aNegatedGuardHoldsByRefusingAndFailsWithoutAReason() {
    assertThat(lift.fire(Event.STAY)).isEqualTo(Outcome.HANDLED);
    answers.verdicts = guard -> Verdict.ALLOW;

    var thrown = assertThrows(RejectedEventException.class, () -> lift.fireOrThrow(Event.STAY));

    assertThat(failures(thrown.refusal())).containsExactly(Condition.GUARD);
    assertThat(thrown.refusal().reasons()).isEmpty();
  }

  @Test
  void anEventThatWouldBeDeferredSaysSoAndIsNotKept() {
    Refusal refusal = whyNot(Event.LATER);
    lift.fire(Event.OPEN);

    assertThat(refusal.outcome()).isEqualTo(Outcome.DEFERRED);
    assertThat(refusal.reasons()).containsExactly("second");
    assertThat(answers.asked).containsExactly("second");
  }

  @Test
  void anUnhandledEventHasOneOfThreeCauses() {
    lift.fire(Event.OPEN);
    assertThat(whyNot(Event.OPEN).toString())
        .isEqualTo("UNHANDLED: no active state has a handler for it");
    assertThat(whyNot(Event.ARRIVED).toString()).isEqualTo("UNHANDLED: it is @Internal");

    lift.stop();

    assertThat(whyNot(Event.GO).toString()).isEqualTo("UNHANDLED: the machine has finished");
    assertThat(
            assertThrows(RejectedEventException.class, () -> lift.fireOrThrow(Event.GO)).refusal())
        .isEqualTo(whyNot(Event.GO));
    assertThat(answers.asked).isEmpty();
  }

  @Test
  void aNullVerdictNamesItsGuardAndLeavesTheMachineUsable() {
    answers.verdicts = guard -> null;

    for (Runnable call :
        List.<Runnable>of(
            () -> lift.fire(Event.STAY),
            () -> lift.canFire(Event.STAY),
            () -> lift.whyNot(Event.STAY))) {
      assertThat(assertThrows(NullPointerException.class, call::run))
          .hasMessageThat()
          .startsWith("The guard of \"STILL: STAY [!first]\" returned null");
    }
    assertThat(lift.fire(Event.OPEN)).isEqualTo(Outcome.HANDLED);
  }

  @Test
  void anOnErrorTakesANullVerdictLikeAnyFailureOfAGuardButNotUnderWhyNot() {
    FuseMachine fuse = FuseMachine.start(answers);
    answers.verdicts = guard -> answers.asked.size() <= 2 ? null : Verdict.ALLOW;

    assertThrows(NullPointerException.class, () -> fuse.whyNot(Event.GO));
    assertThat(fuse.fire(Event.GO)).isEqualTo(Outcome.HANDLED);
    assertThat(fuse.state()).isEqualTo(FuseMachine.StateId.BLOWN);
  }

  @Test
  void aPairIsWholeForAnEventOfTwoOfItsTypes() {
    assertThat(OverlapMachine.start(answers).whyNot(new Overlap.Both())).isEmpty();
    assertThat(answers.asked).containsExactly("x");
  }

  @Test
  void aReasonMayBeEmptyButNotNull() {
    answers.verdicts = guard -> Verdict.refuse("");

    assertThat(whyNot(Event.GO).reasons()).containsExactly("doors");
    assertThrows(NullPointerException.class, () -> Verdict.refuse(null));
    assertThrows(NullPointerException.class, () -> lift.whyNot(null));
  }

  @Test
  void aGuardsOwnQuestionsLeaveTheReasonsAlone() {
    List<String> inner = new ArrayList<>();
    answers.verdicts =
        guard -> {
          if (guard.equals("root")) {
            Function<String, Verdict> outer = answers.verdicts;
            answers.verdicts = unused -> Verdict.refuse("inner");
            lift.canFire(Event.GO);
            inner.addAll(whyNot(Event.GO).reasons());
            answers.verdicts = outer;
          }
          return Verdict.refuse(guard);
        };

    var thrown = assertThrows(RejectedEventException.class, () -> lift.fireOrThrow(Event.GO));

    assertThat(inner).containsExactly("inner", "inner", "doors").inOrder();
    assertThat(thrown.refusal().reasons()).containsExactly("first", "root", "doors").inOrder();
    assertThat(whyNot(Event.GO)).isEqualTo(thrown.refusal());
  }

  @Test
  void aHookMayAskInTheMiddleOfAStep() {
    List<Refusal> seen = new ArrayList<>();
    answers.onExit = () -> seen.add(whyNot(Event.BACK));

    lift.stop();

    assertThat(failures(seen.get(0))).containsExactly(Condition.POP);
  }

  @Test
  void theMostSpecificRejectionsWithAReasonGiveIt() {
    SieveMachine sieve = SieveMachine.start();
    Function<Object, List<String>> reasons = event -> sieve.whyNot(event).orElseThrow().reasons();

    assertThat(reasons.apply(List.of())).containsExactly("anything");
    assertThat(reasons.apply(true)).containsExactly("comparable");
    assertThat(reasons.apply(1)).containsExactly("comparable", "a number");
    assertThat(reasons.apply("text")).containsExactly(Sieve.AWKWARD);
  }
}
