package dev.detent.tests.reasons;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Refusal;
import dev.detent.runtime.RefusalListener;
import dev.detent.runtime.RejectedEventException;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.runner.Runner;
import dev.detent.runtime.store.Driver;
import dev.detent.tests.reasons.Claim.Approve;
import dev.detent.tests.reasons.Claim.Expense;
import dev.detent.tests.reasons.Claim.Pay;
import dev.detent.tests.reasons.Claim.Withdraw;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Whoever fires an event learns what {@code whyNot} would have said, at no further guard call. */
class CarryingTest {
  private static final Approve OWN = new Approve("ada", 1000);
  private static final Approve TOO_MUCH = new Approve("bob", 100);

  private final Expense expense = new Expense();
  private final List<Object> heard = new ArrayList<>();
  private final RefusalListener<StateKey, Object> curious = (state, event, why) -> heard.add(why);

  private static Refusal asked(Claim.Event event) {
    return ClaimMachine.start(new Expense()).whyNot(event).orElseThrow();
  }

  @Test
  void twoRefusalsOfOneGuardCanBeToldApart() {
    ClaimMachine claim = ClaimMachine.start(expense);

    Refusal refusal = claim.whyNot(new Approve("ada", 1000)).orElseThrow();
    assertThat(refusal.outcome()).isEqualTo(Outcome.REFUSED);
    assertThat(refusal.reasons()).containsExactly("It is your own claim");
    assertThat(refusal.transitions().get(0).failed()).isEqualTo(Refusal.Condition.GUARD);

    assertThat(claim.whyNot(TOO_MUCH).orElseThrow().reasons())
        .containsExactly("It is over your limit");
    assertThat(claim.whyNot(new Approve("bob", 500))).isEmpty();
    assertThat(expense.guardCalls).isEqualTo(3);
    assertThat(claim.state()).isEqualTo(ClaimMachine.StateId.SUBMITTED);
  }

  @Test
  void theExceptionHasIt() {
    ClaimMachine claim = ClaimMachine.start(expense);

    var thrown = assertThrows(RejectedEventException.class, () -> claim.fireOrThrow(OWN));

    assertThat(thrown.refusal()).isEqualTo(asked(OWN));
    assertThat(thrown)
        .hasMessageThat()
        .contains("\"SUBMITTED -> APPROVED: Approve [mayApprove]\" is not enabled: It is your own");
    assertThat(expense.guardCalls).isEqualTo(1);
  }

  @Test
  void theExceptionTellsOfTheStatesThatRefusedThoughAListenerHasMovedOn() {
    List<ClaimMachine> claim = new ArrayList<>();
    RefusalListener<StateKey, Object> retrying =
        (state, event, why) -> {
          if (event.equals(OWN)) {
            claim.get(0).fireOrThrow(TOO_MUCH);
            claim.get(0).fireOrThrow(new Withdraw());
          }
        };
    claim.add(ClaimMachine.builder(expense).listener(retrying).start());

    var thrown = assertThrows(RejectedEventException.class, () -> claim.get(0).fireOrThrow(OWN));

    assertThat(claim.get(0).isFinished()).isTrue();
    assertThat(thrown.refusal()).isEqualTo(asked(OWN));
  }

  @Test
  void aSerializedExceptionKeepsOutcomeAndReasons() throws Exception {
    ClaimMachine claim = ClaimMachine.start(expense);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(assertThrows(RejectedEventException.class, () -> claim.fireOrThrow(OWN)));
    }

    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

    assertThat(((RejectedEventException) copy).refusal().toString())
        .isEqualTo("REFUSED: It is your own claim");
  }

  @Test
  void anExceptionBuiltWithoutARefusalClaimsNoCause() {
    var built =
        new RejectedEventException(
            "No", ClaimMachine.StateId.APPROVED, OWN, Outcome.UNHANDLED, Set.of());

    assertThat(built.refusal().toString()).isEqualTo("UNHANDLED");
  }

  @Test
  void eachListenerHearsAsMuchAsItWants() {
    MachineListener<StateKey, Object> plain =
        new MachineListener<>() {
          @Override
          public void onRejected(StateKey state, Object event, Outcome outcome) {
            heard.add(outcome);
          }
        };
    ClaimMachine claim =
        ClaimMachine.builder(expense).listener(curious).listener(plain).listener(curious).start();

    claim.fire(TOO_MUCH);

    assertThat(heard).containsExactly(asked(TOO_MUCH), Outcome.REFUSED, asked(TOO_MUCH)).inOrder();
    assertThat(expense.guardCalls).isEqualTo(1);
  }

  @Test
  void aDriversResultHasItUnlessTheEventWasTakenOrDeferred() {
    var driver = Driver.of((Expense context) -> ClaimMachine.builder(context));
    var saved = driver.start(expense, Instant.EPOCH).saved();

    assertThat(driver.fire(saved, OWN, Instant.EPOCH).refusal()).hasValue(asked(OWN));
    assertThat(expense.guardCalls).isEqualTo(1);
    assertThat(driver.fire(saved, new Pay(), Instant.EPOCH).refusal()).isEmpty();
    assertThat(driver.fire(saved, new Withdraw(), Instant.EPOCH).refusal()).isEmpty();
  }

  @Test
  void aRunnerAnswersOnItsTurn() {
    try (var runner = Runner.builder(ClaimMachine.builder(expense), Runnable::run).start()) {
      assertThat(runner.call(claim -> claim.whyNot(OWN)).join()).hasValue(asked(OWN));

      var sent =
          runner.call(
              claim -> {
                claim.fireOrThrow(TOO_MUCH);
                return claim.state();
              });

      Throwable failure = assertThrows(RuntimeException.class, sent::join).getCause();
      assertThat(((RejectedEventException) failure).refusal()).isEqualTo(asked(TOO_MUCH));
    }
  }
}
