package dev.detent.benchmarks.rollback;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** A platformer's hero: four regions with timers. It has no hooks, since saving runs none. */
@StateMachine(parallel = true, events = Hero.Input.class, persistent = true)
final class Hero {
  enum Input {
    FALL,
    LAND,
    JUMP,
    DASH,
    ATTACK,
    HIT
  }

  @State(id = 1, initial = Legs.Running.class)
  @OnEvent(named = "HIT", to = Legs.Stunned.class)
  static final class Legs {
    @State(id = 2)
    @OnEvent(named = "FALL", to = Coyote.class)
    @OnEvent(named = "JUMP", to = Airborne.class)
    @OnEvent(named = "DASH", in = Dash.Ready.class, to = Dashing.class)
    static final class Running {}

    @State(id = 3)
    @OnEvent(named = "JUMP", to = Airborne.class)
    @After(value = 100, to = Airborne.class)
    static final class Coyote {}

    @State(id = 4)
    @OnEvent(named = "LAND", to = Running.class)
    static final class Airborne {}

    @State(id = 5, timed = true)
    @After(value = 150, to = Airborne.class)
    static final class Dashing {}

    @State(id = 6)
    @After(value = 300, to = Airborne.class)
    static final class Stunned {}
  }

  @State(id = 10, initial = JumpButton.Released.class)
  static final class JumpButton {
    @State(id = 11)
    @OnEvent(named = "JUMP", to = Buffered.class)
    static final class Released {}

    @State(id = 12)
    @After(value = 120, to = Released.class)
    static final class Buffered {}
  }

  @State(id = 20, initial = Dash.Ready.class)
  static final class Dash {
    @State(id = 21)
    @OnEvent(named = "DASH", to = CoolingDown.class)
    static final class Ready {}

    @State(id = 22)
    @After(value = 600, to = Ready.class)
    static final class CoolingDown {}
  }

  @State(id = 30, initial = Sword.Sheathed.class)
  static final class Sword {
    @State(id = 31)
    @OnEvent(named = "ATTACK", to = Slash.class)
    static final class Sheathed {}

    @State(id = 32)
    @After(value = 200, to = ComboWindow.class)
    static final class Slash {}

    @State(id = 33)
    @OnEvent(named = "ATTACK", to = Finisher.class)
    @After(value = 250, to = Sheathed.class)
    static final class ComboWindow {}

    @State(id = 34)
    @After(value = 400, to = Sheathed.class)
    static final class Finisher {}
  }
}
