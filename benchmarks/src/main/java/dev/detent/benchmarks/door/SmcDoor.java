package dev.detent.benchmarks.door;

import dev.detent.benchmarks.Player;

/**
 * Drives the doors that SMC generates from {@code src/main/smc}. There an event is a method, so the
 * loop has to choose which to call.
 */
final class SmcDoor extends DoorMaker {
  private SmcDoor(Lock lock) {
    super(lock);
  }

  static DoorMaker maker(Lock lock) {
    return new SmcDoor(lock);
  }

  @Override
  public SmcEnumDoorContext start() {
    SmcEnumDoorContext door = new SmcEnumDoorContext(lock);
    door.enterStartState();
    return door;
  }

  @Override
  void startAndUnlock() {
    start().turnKey();
  }

  @Override
  Player playing(Signal[] signals) {
    SmcEnumDoorContext door = start();
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        if (signals[i] == Signal.TURN_KEY) {
          door.turnKey();
        } else if (signals[i] == Signal.TURN_HANDLE) {
          door.turnHandle();
        } else {
          door.shove();
        }
      }
    };
  }

  @Override
  Player playing(DoorEvent[] events, Signal[] signals) {
    SmcRecordDoorContext door = new SmcRecordDoorContext(lock);
    door.enterStartState();
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        if (events[i] instanceof DoorEvent.TurnKey turn) {
          door.turnKey(turn.key());
        } else if (events[i] instanceof DoorEvent.TurnHandle) {
          door.turnHandle();
        } else {
          door.shove();
        }
      }
    };
  }
}
