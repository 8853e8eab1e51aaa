package dev.detent.tests.subchart;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.tests.support.Signal.BACK;
import static dev.detent.tests.support.Signal.GO;
import static dev.detent.tests.support.Signal.NEXT;
import static dev.detent.tests.support.Signal.PING;
import static dev.detent.tests.support.Signal.PONG;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.annotations.After;
import dev.detent.annotations.Allow;
import dev.detent.annotations.Include;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.Subchart;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.Step;
import dev.detent.tests.support.Log;
import dev.detent.tests.support.Signal;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubchartTest {
  private final Log log = new Log();

  @Subchart(initial = Attack.WindUp.class)
  static final class Attack {
    /** Never called: a name is not looked up on the subchart's class. */
    static Duration windUp() {
      return Duration.ofDays(1);
    }

    @State(id = 1, formerIds = 9)
    @After(delay = "windUp", to = Strike.class)
    static final class WindUp {
      private transient int entries;

      @OnEnter
      void count(Log log) {
        log.add("wind-up " + ++entries);
      }
    }

    @State(id = 2)
    @After(value = 100, guard = "ready", to = Landed.class)
    @After(value = 200, to = Missed.class)
    static final class Strike {}

    @State(id = 3, terminal = true)
    static final class Landed {}

    @State(id = 4, terminal = true, name = "WIDE")
    static final class Missed {}
  }

  @StateMachine(
      initial = Fighter.Idle.class,
      events = Signal.class,
      context = Log.class,
      persistent = true)
  @Allow("unused-event")
  static final class Fighter {
    static Duration windUp() {
      return Duration.ofMillis(200);
    }

    @State(id = 1)
    @OnEvent(named = "PING", to = Light.class)
    @OnEvent(named = "PONG", to = Heavy.class)
    static final class Idle {}

    @State(id = 10)
    @Include(value = Attack.class, idOffset = 100)
    @OnDone(to = Idle.class)
    static final class Light {}

    @State(id = 20)
    @Include(value = Attack.class, idOffset = 200)
    @OnEvent(named = "NEXT", to = Attack.Strike.class)
    @OnDone(in = Attack.Missed.class, to = Light.class)
    @OnDone(to = Idle.class)
    static final class Heavy {
      Duration windUp() {
        return Duration.ofMillis(600);
      }
    }
  }

  @Test
  void eachCopyHasItsOwnNamesAndIds() {
    assertThat(Stream.of(FighterMachine.StateId.values()).map(it -> it + "=" + it.id()).toList())
        .containsExactly(
            "IDLE=1",
            "LIGHT=10",
            "LIGHT_WIND_UP=101",
            "LIGHT_STRIKE=102",
            "LIGHT_LANDED=103",
            "LIGHT_WIDE=104",
            "HEAVY=20",
            "HEAVY_WIND_UP=201",
            "HEAVY_STRIKE=202",
            "HEAVY_LANDED=203",
            "HEAVY_WIDE=204")
        .inOrder();
    assertThat(FighterMachine.StateId.ofId(209)).isEqualTo(FighterMachine.StateId.HEAVY_WIND_UP);
    assertThat(FighterMachine.StateId.HEAVY_WIND_UP.type()).isEqualTo(Attack.WindUp.class);
  }

  @Test
  void theChartTellsWhichStatesInclude() {
    assertThat(FighterMachine.chart().state(20).orElseThrow().subchart()).hasValue(Attack.class);
    assertThat(FighterMachine.chart().state(201).orElseThrow().subchart()).isEmpty();
  }

  @Test
  void aDelayIsLookedUpOnTheIncluderAndThenOutwards() {
    FighterMachine light = FighterMachine.start(log);
    FighterMachine heavy = FighterMachine.start(log);

    light.fire(PING);
    heavy.fire(PONG);

    assertThat(light.nextTimeout()).hasValue(Duration.ofMillis(200));
    assertThat(heavy.nextTimeout()).hasValue(Duration.ofMillis(600));
  }

  @Test
  void onTheIncluderAClassMeansItsOwnCopy() {
    FighterMachine fighter = FighterMachine.start(log);
    fighter.fire(PONG);

    fighter.fire(NEXT);
    assertThat(fighter.state()).isEqualTo(FighterMachine.StateId.HEAVY_STRIKE);

    fighter.advance(Duration.ofMillis(200));
    assertThat(fighter.state()).isEqualTo(FighterMachine.StateId.LIGHT_WIND_UP);
  }

  @Test
  void eachCopyHasItsOwnStateObjects() {
    log.setReady(true);
    FighterMachine fighter = FighterMachine.start(log);

    for (Signal attack : new Signal[] {PING, PING, PONG}) {
      fighter.fire(attack);
      fighter.advance(Duration.ofSeconds(1));
    }

    assertThat(log.take()).containsExactly("wind-up 1", "wind-up 2", "wind-up 1").inOrder();
  }

  @Subchart(initial = Combo.First.class)
  static final class Combo {
    @State(id = 1)
    @Include(value = Attack.class, idOffset = 10)
    @OnDone(to = Second.class)
    static final class First {}

    @State(id = 2)
    @Include(value = Attack.class, idOffset = 20)
    @OnDone(to = First.class)
    static final class Second {}
  }

  @StateMachine(context = Log.class)
  static final class Boxer {
    @State(id = 1)
    @Include(value = Combo.class, idOffset = 100)
    static final class Flurry {
      Duration windUp() {
        return Duration.ofMillis(50);
      }
    }
  }

  @Test
  void nestedOffsetsAddAndPrefixesChain() {
    BoxerMachine boxer = BoxerMachine.start(log);

    boxer.advance(Duration.ofMillis(250));

    assertThat(boxer.state()).isEqualTo(BoxerMachine.StateId.FLURRY_SECOND_WIND_UP);
    assertThat(boxer.activeIds()).isEqualTo(new int[] {121});
  }

  @Subchart(initial = Menu.Top.class)
  static final class Menu {
    @State(id = 1)
    @OnEvent(named = "NEXT", to = Detail.class, push = true)
    @OnEvent(named = "BACK", to = Pop.class)
    @Allow("never-taken")
    static final class Top {}

    @State(id = 2)
    @OnEvent(named = "BACK", to = Pop.class)
    static final class Detail {}
  }

  @StateMachine(initial = Game.Playing.class, events = Signal.class)
  @Allow("unused-event")
  static final class Game {
    @State(id = 1)
    @OnEvent(named = "GO", to = Paused.class, push = true)
    static final class Playing {}

    @State(id = 2)
    @Include(value = Menu.class, idOffset = 10)
    @OnEvent(named = "GO", to = Pop.class)
    static final class Paused {}
  }

  @Test
  void aPopInACopySeesNoEntryFromAboveItsIncluder() {
    GameMachine game = GameMachine.start();
    game.fire(GO);
    game.fire(NEXT);

    assertThat(game.fire(BACK)).isEqualTo(Outcome.HANDLED);
    assertThat(game.fire(BACK)).isEqualTo(Outcome.REFUSED);
    assertThat(game.state()).isEqualTo(GameMachine.StateId.PAUSED_TOP);

    game.fire(GO);
    assertThat(game.state()).isEqualTo(GameMachine.StateId.PLAYING);
  }

  @Subchart(initial = Lamp.Off.class)
  static final class Lamp {
    @State(id = 1)
    static final class Off {}

    @State(id = 2, timed = true)
    static final class On {}
  }

  @StateMachine(parallel = true, events = Signal.class, context = Log.class, switchable = true)
  @Allow("unused-event")
  static final class Room {
    @OnEvent(named = "PING")
    static void look(Step<Signal> step, Log log) {
      log.add("lit: " + step.isIn(Lamp.On.class));
    }

    @OnEvent(named = "NEXT")
    static void meter(Step<Signal> step, Log log) {
      log.add("on for " + step.nanosIn(Lamp.On.class));
    }

    @OnEvent(named = "PONG")
    static void light(Step<Signal> step) {
      step.switchTo(Lamp.On.class);
    }

    @State(id = 1)
    @Include(value = Lamp.class, idOffset = 10)
    static final class Desk {}

    @State(id = 2)
    @Include(value = Lamp.class, idOffset = 20)
    static final class Floor {}
  }

  @Test
  void aQuestionByClassIsAboutWhicheverCopyIsActive() {
    RoomMachine room = RoomMachine.start(log);

    room.fire(PING);
    room.switchTo(RoomMachine.StateId.FLOOR_ON);
    room.fire(PING);

    assertThat(log.take()).containsExactly("lit: false", "lit: true").inOrder();
  }

  @Test
  void ofSeveralActiveCopiesAQuestionIsAboutTheFirst() {
    RoomMachine room = RoomMachine.start(log);
    room.switchTo(RoomMachine.StateId.FLOOR_ON);
    room.advanceNanos(5);
    room.fire(NEXT);

    room.switchTo(RoomMachine.StateId.DESK_ON);
    room.advanceNanos(2);
    room.fire(NEXT);

    assertThat(log.take()).containsExactly("on for 5", "on for 2").inOrder();
  }

  @Test
  void aSwitchByAClassWithSeveralCopiesIsRefused() {
    RoomMachine room = RoomMachine.start(log);

    IllegalArgumentException refusal =
        assertThrows(IllegalArgumentException.class, () -> room.fire(PONG));

    assertThat(refusal).hasMessageThat().contains("12 (DESK_ON), 22 (FLOOR_ON)");
    assertThat(room.activeIds()).isEqualTo(new int[] {11, 21});
  }

  @StateMachine(initial = Hall.Dark.class, events = Signal.class, switchable = true)
  @Allow("unused-event")
  static final class Hall {
    @OnEvent(named = "PONG")
    static void dim(Step<Signal> step) {
      step.switchTo(Lamp.Off.class);
    }

    @State(id = 1)
    @OnEvent(named = "GO", to = Lamp.On.class)
    static final class Dark {}

    @State(id = 2)
    @Include(value = Lamp.class, idOffset = 10)
    static final class Ceiling {}
  }

  @Test
  void elsewhereAClassMeansTheOnlyCopy() {
    HallMachine hall = HallMachine.start();

    hall.fire(GO);
    assertThat(hall.state()).isEqualTo(HallMachine.StateId.CEILING_ON);

    hall.fire(PONG);
    assertThat(hall.state()).isEqualTo(HallMachine.StateId.CEILING_OFF);
  }

  @Subchart(initial = Counter.Zero.class)
  static final class Counter {
    @State(id = 1)
    static final class Zero {
      @OnEvent(named = "NEXT")
      Count first(Race.Racing racing) {
        return new Count(racing.handicap());
      }
    }

    @State(id = 2, data = true)
    @Allow("dead-end")
    record Count(int value) {}
  }

  @StateMachine(initial = Race.Waiting.class, events = Signal.class, persistent = true)
  @Allow("unused-event")
  static final class Race {
    @State(id = 1)
    static final class Waiting {
      @OnEvent(named = "GO")
      Racing start() {
        return new Racing(5);
      }
    }

    @State(id = 2, data = true, parallel = true)
    record Racing(int handicap) {
      @State(id = 3)
      @Include(value = Counter.class, idOffset = 10)
      static final class Hare {}

      @State(id = 4)
      @Include(value = Counter.class, idOffset = 20)
      static final class Tortoise {
        @OnEvent(named = "PING")
        Counter.Count cheat() {
          return new Counter.Count(99);
        }
      }
    }
  }

  @Test
  void eachCopyOfADataStateKeepsItsOwnValueThroughARestore() {
    RaceMachine race = RaceMachine.start();
    race.fire(GO);
    race.fire(NEXT);
    race.fire(PING);

    RaceMachine restored = RaceMachine.builder().restore(race.snapshot());

    assertThat(restored.snapshot().data())
        .containsExactly(
            2, new Race.Racing(5), 12, new Counter.Count(5), 22, new Counter.Count(99));
    assertThat(restored.data(Counter.Count.class)).hasValue(new Counter.Count(5));
  }
}
