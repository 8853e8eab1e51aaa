package dev.detent.examples.platformer;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.examples.platformer.Hero.Input.ATTACK;
import static dev.detent.examples.platformer.Hero.Input.DASH;
import static dev.detent.examples.platformer.Hero.Input.HIT;
import static dev.detent.examples.platformer.Hero.Input.JUMP;

import dev.detent.examples.platformer.HeroMachine.StateId;
import dev.detent.inspector.Paths;
import dev.detent.runtime.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeroTest {
  private final Body body = new Body();
  private final HeroMachine hero = HeroMachine.start(body);

  private void frames(int count) {
    for (int i = 0; i < count; i++) {
      hero.fixedUpdate(1f / 60);
    }
  }

  private int framesUntil(StateId state) {
    int count = 0;
    while (!hero.isIn(state) && count < 600) {
      frames(1);
      count++;
    }
    assertThat(hero.activeStates()).contains(state);
    return count;
  }

  // 100 ms are six frames, and the frame that leaves the ground is the first of them.
  @ParameterizedTest
  @CsvSource({"0, true", "4, true", "5, false"})
  void aJumpWorksJustPastTheEdge(int framesLate, boolean jumps) {
    framesUntil(StateId.COYOTE);
    frames(framesLate);

    hero.fire(JUMP);

    assertThat(body.climb > 0).isEqualTo(jumps);
  }

  @ParameterizedTest
  @CsvSource({"1, true", "8, true", "9, false"})
  void aJumpJustBeforeLandingIsKept(int framesEarly, boolean jumps) {
    hero.fire(JUMP);
    int flight = framesUntil(StateId.RUNNING);
    hero.restart();
    body.distance = 0;
    hero.fire(JUMP);
    frames(flight - framesEarly);

    hero.fire(JUMP);
    frames(framesEarly);

    assertThat(hero.state()).isEqualTo(jumps ? StateId.AIRBORNE : StateId.RUNNING);
    assertThat(hero.isIn(StateId.RELEASED)).isTrue();
  }

  @Test
  void aDashEasesOutAndThenHasToCoolDown() {
    hero.fire(DASH);
    assertThat(body.speed).isEqualTo(4 * Body.RUNNING_SPEED);
    frames(4);
    assertThat(body.speed).isWithin(0.01f).of(3 * Body.RUNNING_SPEED);

    frames(31);
    assertThat(hero.fire(DASH)).isEqualTo(Outcome.REFUSED);
    assertThat(hero.nanosLeft(StateId.COOLING_DOWN) / 1_000_000).isEqualTo(16);

    frames(1);
    assertThat(hero.fire(DASH)).isEqualTo(Outcome.HANDLED);
  }

  @ParameterizedTest
  @CsvSource({"11, 1", "12, 4", "26, 4", "27, 2"})
  void onlyAnAttackInTheWindowIsAFinisher(int framesBetween, int damage) {
    hero.fire(ATTACK);
    frames(framesBetween);

    hero.fire(ATTACK);

    assertThat(body.damageDealt).isEqualTo(damage);
  }

  @Test
  void aHitBreaksTheComboAndAnotherRenewsTheStun() {
    hero.fire(ATTACK);
    hero.fire(HIT);
    frames(10);
    hero.fire(HIT);

    assertThat(hero.fire(ATTACK)).isEqualTo(Outcome.REFUSED);
    assertThat(hero.fire(DASH)).isEqualTo(Outcome.REFUSED);
    assertThat(framesUntil(StateId.FREE)).isEqualTo(18);
  }

  @TestFactory
  Stream<DynamicTest> aPlayerCanMakeEveryMove() {
    return Paths.of(HeroMachine.chart(), () -> HeroMachine.builder(new Body()))
        .events(Hero.Input.values())
        .move("reach the edge", HeroTest::reachTheEdge)
        .tests();
  }

  private static void reachTheEdge(HeroMachine hero) {
    hero.context().distance += 6;
    hero.fixedUpdate(0);
  }
}
