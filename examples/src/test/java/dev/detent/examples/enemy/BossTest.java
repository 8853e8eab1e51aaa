package dev.detent.examples.enemy;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.examples.enemy.Boss.Hit;
import dev.detent.examples.enemy.Boss.Stun;
import dev.detent.examples.enemy.BossMachine.StateId;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BossTest {
  private final Player player = new Player(new Point(10, 0));
  private final Body body = new Body(List.of(new Point(0, 0)), player);
  private final BossMachine boss = BossMachine.start(body);

  @Test
  void aStunHoldsItForTwoSecondsAndPopsBackToWhatItWasDoing() {
    boss.update(0);
    boss.fire(new Stun());

    boss.fixedUpdate(1);
    boss.update(1.9f);
    assertThat(boss.state()).isEqualTo(StateId.STUNNED);
    assertThat(body.position).isEqualTo(new Point(0, 0));

    boss.update(0.1f);
    assertThat(boss.state()).isEqualTo(StateId.CHASE);
  }

  @Test
  void atHalfHealthItRagesWithoutBreakingStride() {
    boss.update(0);
    boss.fire(new Hit(49));
    assertThat(boss.isIn(StateId.CALM)).isTrue();

    boss.fire(new Hit(1));

    assertThat(boss.activeStates()).containsAtLeast(StateId.CHASE, StateId.ENRAGED);
    assertThat(body.damage).isEqualTo(2 * Body.BASE_DAMAGE);
  }

  @Test
  void shockwavesRepeatExceptWhileItIsStunned() {
    boss.fire(new Hit(50));
    boss.advance(Duration.ofSeconds(8));
    assertThat(player.health).isEqualTo(90);

    boss.fire(new Stun());
    boss.advance(Duration.ofSeconds(3));
    assertThat(player.health).isEqualTo(90);

    boss.advance(Duration.ofSeconds(1));
    assertThat(player.health).isEqualTo(85);
  }

  @Test
  void whileCalmItThrowsALightBlowAfterAShortWindUp() {
    closeIn();

    boss.advance(Duration.ofSeconds(3));
    assertThat(boss.state()).isEqualTo(StateId.LIGHT_WIND_UP);

    boss.advance(Duration.ofMillis(400));
    assertThat(player.health).isEqualTo(95);
    assertThat(boss.state()).isEqualTo(StateId.CHASE);
  }

  @Test
  void whileEnragedItsHeavyBlowIsSlowEnoughToDodge() {
    closeIn();
    boss.fire(new Hit(50));

    boss.advance(Duration.ofMillis(3800));
    assertThat(boss.state()).isEqualTo(StateId.HEAVY_WIND_UP);
    int health = player.health;

    player.position = new Point(10, 0);
    boss.advance(Duration.ofMillis(600));
    assertThat(player.health).isEqualTo(health);
    assertThat(boss.state()).isEqualTo(StateId.PATROL);
  }

  private void closeIn() {
    player.position = new Point(1, 0);
    boss.update(0);
    boss.update(0);
    assertThat(boss.state()).isEqualTo(StateId.ATTACK);
  }

  @Test
  void aFatalHitEndsItEvenWhileStunned() {
    boss.fire(new Stun());

    boss.fire(new Hit(100));

    assertThat(boss.isFinished()).isTrue();
    assertThat(body.animation).isEqualTo(Animation.FALL);
    assertThat(boss.nextTimeout()).isEmpty();
  }
}
