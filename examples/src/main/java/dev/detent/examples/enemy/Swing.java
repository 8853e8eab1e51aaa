package dev.detent.examples.enemy;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.State;
import dev.detent.annotations.Subchart;

/** One blow. The state that includes it says how long the wind-up is, and what a hit does. */
@Subchart(initial = Swing.WindUp.class)
final class Swing {
  @State(id = 1)
  @After(delay = "windUp", to = Strike.class)
  static final class WindUp {
    @OnEnter
    void raiseWeapon(Body body) {
      body.animation = Animation.STRIKE;
    }
  }

  @State(id = 2)
  @After(value = 100, guard = "reachesPlayer", actions = "hit", to = Landed.class)
  @After(value = 500, to = Missed.class)
  static final class Strike {}

  @State(id = 3, terminal = true)
  static final class Landed {}

  @State(id = 4, terminal = true)
  static final class Missed {}
}
