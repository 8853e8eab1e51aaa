package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Loans.START;
import static dev.detent.jackson.Loans.minute;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.jackson.ClaimMachine.StateId;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.SnapshotMismatchException;
import dev.detent.runtime.store.Driver;
import dev.detent.runtime.store.Saved;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Machines that an earlier release, in which each of these ids was a plain leaf, left behind. */
class RedeployedStatesTest {
  enum Event {
    NEXT,
    NOTE
  }

  @StateMachine(
      name = "ClaimMachine",
      initial = Claim.Review.class,
      events = Event.class,
      persistent = true)
  @OnEvent(named = "NOTE")
  static final class Claim {
    /** Gained substates. */
    @State(id = 1, initial = Review.Reading.class)
    @OnDone(to = Approval.class)
    static final class Review {
      @State(id = 10, formerIds = 2)
      @OnEvent(named = "NEXT", to = Reviewed.class)
      static final class Reading {}

      @State(id = 11, formerIds = 3, terminal = true)
      static final class Reviewed {}
    }

    /** Gained a {@code @When}. */
    @State(id = 4)
    @When(guard = "isSmall", to = Payout.class)
    static final class Approval {
      boolean isSmall() {
        return true;
      }
    }

    /** Gained the region {@code Letter}. */
    @State(id = 5, parallel = true)
    @OnEvent(named = "NEXT", to = Paid.class)
    static final class Payout {
      @State(id = 6)
      static final class Transfer {}

      @State(id = 12)
      static final class Letter {}
    }

    /** Became terminal. */
    @State(id = 7, terminal = true)
    static final class Paid {}
  }

  private final Driver<StateId, Event, Void> driver =
      Driver.of((Void none) -> ClaimMachine.builder());

  private static Saved<Event, Void> storedIn(int leaf) {
    return new Saved<>(Snapshot.of("ClaimMachine", List.of(leaf)), null, START);
  }

  private String refusalOf(Saved<Event, Void> saved) {
    return assertThrows(SnapshotMismatchException.class, () -> driver.inspect(saved)).getMessage();
  }

  @Test
  void aLeafThatGainedSubstatesIsRefused() {
    assertThat(refusalOf(storedIn(1))).contains("is composite");
  }

  @Test
  void aLeafWhoseIdWentToASubstateCarriesOnThere() {
    assertThat(driver.inspect(storedIn(2)).activeStates())
        .containsExactly(StateId.REVIEW, StateId.READING);
  }

  @Test
  void aLeafMergedIntoATerminalStateIsDueAndCompletesItsParent() {
    assertThat(driver.inspect(storedIn(3)).deadline()).hasValue(START);

    var claim = driver.catchUp(storedIn(3), minute(1));

    assertThat(claim.activeStates()).contains(StateId.PAYOUT);
    assertThat(claim.deadline()).isEmpty();
  }

  @Test
  void aLeafThatBecameTerminalFinishesTheMachine() {
    assertThat(driver.inspect(storedIn(7)).isFinished()).isFalse();
    assertThat(driver.catchUp(storedIn(7), START).isFinished()).isTrue();
  }

  @Test
  void aNewWhenIsFirstTriedAfterTheNextStep() {
    assertThat(driver.catchUp(storedIn(4), minute(1)).state()).isEqualTo(StateId.APPROVAL);
    assertThat(driver.fire(storedIn(4), Event.NOTE, minute(1)).activeStates())
        .contains(StateId.PAYOUT);
  }

  @Test
  void anAddedRegionIsRefused() {
    assertThat(refusalOf(storedIn(6))).contains("no state is given for the region");
  }

  @Test
  void anotherNameOfTheGeneratedClassIsRefused() {
    var saved = storedIn(4);

    assertThat(refusalOf(saved.withSnapshot(saved.snapshot().withMachine("CaseMachine"))))
        .contains("CaseMachine");
  }
}
