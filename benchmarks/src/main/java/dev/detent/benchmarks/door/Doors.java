package dev.detent.benchmarks.door;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import java.util.List;
import java.util.Optional;

/** The door: four states, entry, exit and transition actions, and a guard. */
public final class Doors {
  private Doors() {}

  /** Builds what the contender's doors share. */
  public static DoorMaker maker(Contender contender, Lock lock) {
    // Factories, because the verifier would load every class that a constructor call here named.
    return switch (contender) {
      case SWITCH -> SwitchDoor.maker(lock);
      case DETENT -> DetentDoor.maker(lock);
      case GDX_AI -> GdxDoor.maker(lock);
      case SMC -> SmcDoor.maker(lock);
      case KSTATEMACHINE -> KStateMachineDoor.maker(lock);
      case STATELESS4J -> Stateless4jDoor.maker(lock);
      case COLA -> ColaDoor.maker(lock);
      case SQUIRREL -> SquirrelDoor.maker(lock);
      case SPRING -> SpringDoor.maker(lock);
    };
  }

  public static Trial withEnums(Contender contender, int length, Lock lock) {
    return new Trial(maker(contender, lock).playing(signals(length)), lock, length);
  }

  /** The same walk as {@link #withEnums}, with a wrong key wherever its guard fails. */
  public static Trial withRecords(Contender contender, int length, Lock lock) {
    Signal[] signals = signals(length);
    DoorEvent[] events = new DoorEvent[length];
    Model model = Model.START;
    for (int i = 0; i < length; i++) {
      events[i] =
          switch (signals[i]) {
            case TURN_KEY -> new DoorEvent.TurnKey(model.fits() ? Lock.RIGHT_KEY : Lock.WRONG_KEY);
            case TURN_HANDLE -> new DoorEvent.TurnHandle();
            case PUSH -> new DoorEvent.Push();
          };
      model = model.after(signals[i]).orElse(model);
    }
    return new Trial(maker(contender, lock).playing(events, signals), lock, length);
  }

  static Signal[] signals(int length) {
    return Script.walk(Model.START, List.of(Signal.values()), Model::after, length)
        .toArray(Signal[]::new);
  }

  /** The door's position, and the tries of the key since it last failed. */
  private record Model(Position position, int tries) {
    static final Model START = new Model(Position.LOCKED, 0);

    boolean fits() {
      return tries < 3;
    }

    Optional<Model> after(Signal signal) {
      if (position == Position.OPENED) {
        return signal == Signal.PUSH ? moveTo(Position.CLOSED) : Optional.empty();
      }
      if (position == Position.LOCKED) {
        Model tried = fits() ? new Model(Position.UNLOCKED, tries + 1) : START;
        return signal == Signal.TURN_KEY ? Optional.of(tried) : Optional.empty();
      }
      return switch (signal) {
        case TURN_KEY -> moveTo(Position.LOCKED);
        case TURN_HANDLE -> moveTo(Position.OPENED);
        case PUSH -> Optional.empty();
      };
    }

    private Optional<Model> moveTo(Position next) {
      return Optional.of(new Model(next, tries));
    }
  }
}
