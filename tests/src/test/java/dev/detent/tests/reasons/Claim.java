package dev.detent.tests.reasons;

import dev.detent.annotations.Defer;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Reject;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Verdict;

/** An expense claim, which somebody else has to approve. */
@StateMachine(
    initial = Claim.Submitted.class,
    events = Claim.Event.class,
    context = Claim.Expense.class,
    persistent = true)
final class Claim {
  sealed interface Event {}

  record Approve(String approver, int limit) implements Event {}

  record Withdraw() implements Event {}

  record Pay() implements Event {}

  static final class Expense {
    final String owner = "ada";
    final int amount = 500;
    int guardCalls;
  }

  @State(id = 1)
  @OnEvent(value = Approve.class, guard = "mayApprove", to = Approved.class)
  @OnEvent(value = Withdraw.class, to = Closed.class)
  @Defer(Pay.class)
  static final class Submitted {
    Verdict mayApprove(Approve approve, Expense expense) {
      expense.guardCalls++;
      if (approve.approver().equals(expense.owner)) {
        return Verdict.refuse("It is your own claim");
      }
      return expense.amount <= approve.limit()
          ? Verdict.ALLOW
          : Verdict.refuse("It is over your limit");
    }
  }

  @State(id = 2)
  @OnEvent(value = Pay.class, to = Closed.class)
  @Reject(value = Withdraw.class, reason = "It has been approved")
  static final class Approved {}

  @State(id = 3, terminal = true)
  static final class Closed {}
}
