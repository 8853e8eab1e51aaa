package dev.detent.benchmarks.nested;

import static dev.detent.benchmarks.nested.NestedWork.Mode.BUSY;
import static dev.detent.benchmarks.nested.NestedWork.Mode.FAST;
import static dev.detent.benchmarks.nested.NestedWork.Mode.IDLE;
import static dev.detent.benchmarks.nested.NestedWork.Mode.NORMAL;
import static dev.detent.benchmarks.nested.NestedWork.Mode.OFF;
import static dev.detent.benchmarks.nested.NestedWork.Mode.ON;
import static dev.detent.benchmarks.nested.NestedWork.Mode.PLAYING;
import static dev.detent.benchmarks.nested.NestedWork.Mode.SEEKING;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import dev.detent.benchmarks.peers.Blueprint;
import dev.detent.benchmarks.peers.Blueprint.Edge;
import dev.detent.benchmarks.peers.Blueprint.Group;
import dev.detent.benchmarks.peers.KStateMachinePlayer;
import dev.detent.benchmarks.peers.SpringPlayer;
import dev.detent.benchmarks.peers.SquirrelPlayer;
import dev.detent.benchmarks.peers.Stateless4jPlayer;
import java.util.List;

/** A tape deck four levels deep, with hooks on every state and handlers at every level. */
public final class NestedWork {
  enum Mode {
    OFF,
    ON,
    IDLE,
    BUSY,
    SEEKING,
    PLAYING,
    NORMAL,
    FAST
  }

  private static final Blueprint<Mode, Button> CHART =
      new Blueprint<>(
          Mode.class,
          Button.class,
          List.of(
              new Group<>(null, List.of(OFF, ON)),
              new Group<>(ON, List.of(BUSY, IDLE)),
              new Group<>(BUSY, List.of(PLAYING, SEEKING)),
              new Group<>(PLAYING, List.of(NORMAL, FAST))),
          List.of(
              new Edge<>(OFF, Button.POWER, ON, 0),
              new Edge<>(ON, Button.POWER, OFF, 0),
              new Edge<>(ON, Button.VOLUME, null, 1),
              new Edge<>(IDLE, Button.PLAY, BUSY, 0),
              new Edge<>(BUSY, Button.STOP, IDLE, 2),
              new Edge<>(SEEKING, Button.READY, PLAYING, 0),
              new Edge<>(PLAYING, Button.SEEK, SEEKING, 3),
              new Edge<>(NORMAL, Button.SPEED, FAST, 0),
              new Edge<>(FAST, Button.SPEED, NORMAL, 0)));

  private NestedWork() {}

  public static Trial trial(Contender contender, int length, Counters counters) {
    Button[] events =
        Script.walk(OFF, List.of(Button.values()), CHART::after, length).toArray(Button[]::new);
    Player player =
        switch (contender) {
          case SWITCH -> SwitchDeck.playing(counters, events);
          case DETENT -> detent(counters, events);
          case STATELESS4J -> Stateless4jPlayer.of(CHART, counters, events);
          case SQUIRREL -> SquirrelPlayer.of(CHART, counters, events);
          case SPRING -> SpringPlayer.of(CHART, counters, events);
          case KSTATEMACHINE -> KStateMachinePlayer.of(CHART, counters, events);
          case GDX_AI, SMC, COLA -> throw contender.cannotExpress("nested states");
        };
    return new Trial(player, counters, length);
  }

  private static Player detent(Counters counters, Button[] events) {
    DeckMachine deck = DeckMachine.start(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        deck.fire(events[i]);
      }
    };
  }
}
