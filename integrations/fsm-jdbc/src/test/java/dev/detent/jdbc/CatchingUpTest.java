package dev.detent.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.jdbc.Account.Deposit;
import dev.detent.jdbc.Account.Meter;
import dev.detent.jdbc.AccountMachine.StateId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A machine that ticks four times a second, after downtime. */
class CatchingUpTest extends StoreFixture {
  private final List<String> saves = new ArrayList<>();

  @BeforeEach
  void startMeter() {
    create("meter");
    accounts.fire("meter", new Meter());
    accounts =
        builder("accounts")
            .onSave(
                (connection, key, account) -> saves.add(key + " " + account.transitions().size()))
            .open();
  }

  private int ticks() {
    return accounts.find("meter").orElseThrow().context().ticks;
  }

  @Test
  void aSweepServesTheOthersAfterOneTurnAndThenCatchesUp() {
    create("ada");
    passMinutes(60);
    saves.clear();

    Sweep sweep = accounts.fireDueTimers();

    assertThat(saves.subList(0, 3)).containsExactly("meter 1000", "ada 1", "meter 1000").inOrder();
    assertThat(sweep.toString()).isEqualTo("2 saved, 0 failed");
    assertThat(ticks()).isEqualTo(14_400);
  }

  @Test
  void aSweepEndsHoweverFarBehindAMachineIsAndItGoesToTheBackOfTheQueue() {
    create("zoe");
    now = now.plus(Duration.ofDays(3650));

    accounts.fireDueTimers(1);

    assertThat(ticks()).isAtMost(100_000);
    assertThat(accounts.dueKeys(10)).containsExactly("zoe", "meter").inOrder();
  }

  @Test
  void anEventFollowsAllOverdueTimersWhichAreStoredInTurns() {
    passMinutes(10);

    var receipt = accounts.fire("meter", new Deposit("one"), "1");

    assertThat(saves).containsExactly("meter 1000", "meter 1000", "meter 401").inOrder();
    assertThat(receipt.machine().context().ticks).isEqualTo(2400);
    assertThat(accounts.fire("meter", new Deposit("one"), "1").isDuplicate()).isTrue();
  }

  @Test
  void anEventWaitsOnlyForTheTimersThatWereDueWhenItArrived() {
    var slow = builder("accounts").onSave((connection, key, account) -> passMinutes(10)).open();
    passMinutes(10);

    slow.fire("meter", new Deposit("one"));

    assertThat(ticks()).isEqualTo(2400);
  }

  @Test
  void turnsThatWereStoredStayWhenTheEventFails() {
    failFor("meter");
    passMinutes(10);

    assertThrows(IllegalStateException.class, () -> accounts.fire("meter", new Deposit("x"), "1"));

    assertThat(ticks()).isEqualTo(2000);
    failFor("nobody");
    assertThat(accounts.fire("meter", new Deposit("x"), "1").isDuplicate()).isFalse();
    assertThat(ticks()).isEqualTo(2400);
  }

  @Test
  void aMachineThatRunsOutOfMemoryDoesNotEndEverySweep() {
    accounts.delete("meter");
    create("ada", "bob");
    teller =
        (owner, entry) -> {
          if (owner.equals("ada")) {
            throw new OutOfMemoryError("too much");
          }
        };
    passMinutes(60);

    assertThrows(OutOfMemoryError.class, accounts::fireDueTimers);
    accounts.fireDueTimers();

    assertThat(state("bob")).isEqualTo(StateId.DORMANT);
  }
}
