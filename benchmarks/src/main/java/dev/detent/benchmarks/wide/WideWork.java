package dev.detent.benchmarks.wide;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import dev.detent.benchmarks.peers.Blueprint;
import dev.detent.benchmarks.peers.ColaPlayer;
import dev.detent.benchmarks.peers.GdxPlayer;
import dev.detent.benchmarks.peers.KStateMachinePlayer;
import dev.detent.benchmarks.peers.SpringPlayer;
import dev.detent.benchmarks.peers.SquirrelPlayer;
import dev.detent.benchmarks.peers.Stateless4jPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A flat machine of 200 states with entry and exit hooks, each taking 16 of 64 events. */
public final class WideWork {
  private static final List<WideState> STATES = List.of(WideState.values());
  private static final List<WideEvent> EVENTS = List.of(WideEvent.values());

  private WideWork() {}

  public static Trial trial(Contender contender, int length, Counters counters) {
    List<Integer> numbers = IntStream.range(0, WideSources.EVENTS).boxed().toList();
    WideEvent[] events =
        Script.walk(0, numbers, WideWork::after, length).stream()
            .map(EVENTS::get)
            .toArray(WideEvent[]::new);
    Player player =
        switch (contender) {
          case SWITCH -> byHand(counters, events);
          case DETENT -> detent(counters, events);
          case GDX_AI -> GdxPlayer.of(new GdxWide(counters).machine, GdxPlayer.telegrams(events));
          case STATELESS4J -> Stateless4jPlayer.of(chart(), counters, events);
          case COLA -> ColaPlayer.of(chart(), counters, events);
          case SMC -> SmcWide.playing(counters, events);
          case KSTATEMACHINE -> KStateMachinePlayer.of(chart(), counters, events);
          case SQUIRREL -> SquirrelPlayer.of(chart(), counters, events);
          case SPRING -> SpringPlayer.of(chart(), counters, events);
        };
    return new Trial(player, counters, length);
  }

  private static Optional<Integer> after(int state, int event) {
    int target = WideSources.target(state, event);
    return target < 0 ? Optional.empty() : Optional.of(target);
  }

  private static Blueprint<WideState, WideEvent> chart() {
    List<Blueprint.Edge<WideState, WideEvent>> edges = new ArrayList<>();
    for (int state = 0; state < WideSources.STATES; state++) {
      for (int event = 0; event < WideSources.EVENTS; event++) {
        int target = WideSources.target(state, event);
        if (target >= 0) {
          edges.add(
              new Blueprint.Edge<>(STATES.get(state), EVENTS.get(event), STATES.get(target), 0));
        }
      }
    }
    return new Blueprint<>(
        WideState.class, WideEvent.class, List.of(new Blueprint.Group<>(null, STATES)), edges);
  }

  private static Player byHand(Counters counters, WideEvent[] events) {
    SwitchWide machine = new SwitchWide(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        machine.fire(events[i]);
      }
    };
  }

  private static Player detent(Counters counters, WideEvent[] events) {
    WideMachine machine = WideMachine.start(counters);
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        machine.fire(events[i]);
      }
    };
  }
}
