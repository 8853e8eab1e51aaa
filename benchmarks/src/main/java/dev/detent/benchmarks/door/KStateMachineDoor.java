package dev.detent.benchmarks.door;

import static dev.detent.benchmarks.peers.KStateMachinePlayer.on;
import static dev.detent.benchmarks.peers.KStateMachinePlayer.state;

import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.peers.KStateMachinePlayer;
import dev.detent.benchmarks.peers.KStateMachinePlayer.Action;
import dev.detent.benchmarks.peers.KStateMachinePlayer.Hooks;
import dev.detent.benchmarks.peers.KStateMachinePlayer.Message;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import ru.nsk.kstatemachine.state.IState;
import ru.nsk.kstatemachine.state.State;
import ru.nsk.kstatemachine.statemachine.StateMachine;
import ru.nsk.kstatemachine.statemachine.StateMachineKt;

/** The door in KStateMachine. Doors share their hooks, which is all that they can share. */
final class KStateMachineDoor extends DoorMaker {
  private final Hooks bolt;
  private final Hooks hinge;
  private final Action click;
  private final Predicate<Message> keyFits;

  private KStateMachineDoor(Lock lock) {
    super(lock);
    bolt = new Hooks(lock::bolt, lock::unbolt);
    hinge = new Hooks(lock::creak, lock::slam);
    click = new Action(lock::click);
    keyFits = message -> lock.keyFits();
  }

  static DoorMaker maker(Lock lock) {
    return new KStateMachineDoor(lock);
  }

  private void define(IState door, Predicate<Message> guard) {
    State locked = state(door);
    State unlocked = state(door);
    State opened = state(door);
    State closed = state(door);
    locked.addListener(bolt);
    opened.addListener(hinge);
    on(locked, Signal.TURN_KEY, guard, unlocked).addListener(click);
    on(opened, Signal.PUSH, closed);
    for (State shut : List.of(unlocked, closed)) {
      on(shut, Signal.TURN_HANDLE, opened);
      on(shut, Signal.TURN_KEY, locked).addListener(click);
    }
  }

  @Override
  public StateMachine start() {
    return KStateMachinePlayer.start(door -> define(door, keyFits));
  }

  @Override
  void startAndUnlock() {
    StateMachineKt.processEventBlocking(start(), new Message(Signal.TURN_KEY, 0), null);
  }

  @Override
  Player playing(Signal[] signals) {
    return KStateMachinePlayer.of(start(), KStateMachinePlayer.messages(signals));
  }

  @Override
  Player playing(DoorEvent[] events, Signal[] signals) {
    Message[] messages = new Message[events.length];
    Arrays.setAll(
        messages,
        i -> new Message(signals[i], events[i] instanceof DoorEvent.TurnKey turn ? turn.key() : 0));
    Predicate<Message> accepts = message -> lock.accepts(message.value());
    return KStateMachinePlayer.of(
        KStateMachinePlayer.start(door -> define(door, accepts)), messages);
  }
}
