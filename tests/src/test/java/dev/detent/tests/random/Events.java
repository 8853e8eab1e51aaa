package dev.detent.tests.random;

import dev.detent.annotations.Internal;
import java.util.List;

/** The five events, A to E, in each of the styles that a machine can declare them. */
public enum Events {
  ENUM("Signal"),
  SEALED("Message"),
  OPEN("Anything"),
  OVERLAPPING("Traffic"),
  /**
   * As ENUM, but D and E are {@code @Internal}, and most actions and hooks have {@code @Raises}.
   */
  ENUM_WITH_INTERNAL("Pulse"),
  /** The same for a sealed type, in which a supertype makes them internal. */
  SEALED_WITH_INTERNAL("Note");

  /** The styles in which any event can be fired and raised. */
  static final List<Events> UNRESTRICTED = List.of(ENUM, SEALED, OPEN, OVERLAPPING);

  static final String LETTERS = "ABCDE";

  public enum Signal {
    A,
    B,
    C,
    D,
    E
  }

  public enum Pulse {
    A,
    B,
    C,
    @Internal
    D,
    @Internal
    E
  }

  public sealed interface Note {
    record A(int serial) implements Note {}

    record B(int serial) implements Note {}

    record C(int serial) implements Note {}

    @Internal
    sealed interface Own extends Note {}

    record D(int serial) implements Own {}

    record E(int serial) implements Own {}
  }

  public interface Anything {}

  public sealed interface Message extends Anything {}

  public sealed interface Group extends Message {}

  public sealed interface Subgroup extends Group {}

  public record A(int serial) implements Message {}

  public record B(int serial) implements Group {}

  public record C(int serial) implements Subgroup {}

  public record D(int serial) implements Subgroup {}

  public record E(int serial) implements Message {}

  public interface Traffic {}

  public interface North extends Traffic {}

  public interface East extends Traffic {}

  /**
   * The events of open types that overlap. Charts name only A, so the processor cannot see B, which
   * is an event for the handlers of both North and East.
   */
  public interface Car {
    record A(int serial) implements North, East {}

    record B(int serial) implements North, East {}

    record C(int serial) implements North {}

    record D(int serial) implements East {}

    record E(int serial) implements Traffic {}
  }

  /** An event type or a constant. The fewer its members, the more specific it is. */
  record Selector(String name, String members, boolean isConstant) {
    boolean matches(Object event) {
      return event != null && members.indexOf(event.toString().charAt(0)) >= 0;
    }

    String typeName() {
      return "Events." + name;
    }

    String simpleName() {
      return name.substring(name.indexOf('.') + 1);
    }
  }

  private static final Selector OWN = new Selector("Note.Own", "DE", false);
  private static final Selector NORTH = new Selector("North", "ABC", false);
  private static final Selector EAST = new Selector("East", "ABD", false);

  private final String type;

  Events(String type) {
    this.type = type;
  }

  boolean isOpen() {
    return this == OPEN || this == OVERLAPPING;
  }

  boolean isRestricted() {
    return !UNRESTRICTED.contains(this);
  }

  /** Whether an event, or the letter that names it, is {@code @Internal}. */
  boolean isInternal(Object event) {
    return isRestricted() && OWN.matches(event);
  }

  /** The {@code events} type. */
  Selector all() {
    return new Selector(type, isOpen() ? LETTERS + "..." : LETTERS, false);
  }

  /** What most handlers name, one or two at a time. */
  List<Selector> singles() {
    if (this == OVERLAPPING) {
      return List.of(new Selector("Car.A", "A", false), NORTH, EAST);
    }
    return LETTERS
        .chars()
        .mapToObj(Character::toString)
        .map(
            letter ->
                new Selector(
                    (this == SEALED_WITH_INTERNAL ? "Note." : "") + letter,
                    letter,
                    this == ENUM || this == ENUM_WITH_INTERNAL))
        .toList();
  }

  List<Selector> supertypes() {
    return switch (this) {
      case ENUM, ENUM_WITH_INTERNAL -> List.of(all());
      case SEALED_WITH_INTERNAL -> List.of(all(), OWN);
      case SEALED, OPEN ->
          List.of(
              all(),
              SEALED.all(),
              new Selector("Group", "BCD", false),
              new Selector("Subgroup", "CD", false));
      case OVERLAPPING -> List.of(all(), NORTH, EAST);
    };
  }

  /** The serial number tells apart events of one type that wait in a queue. */
  Object create(int index, int serial) {
    List<?> events =
        switch (this) {
          case ENUM -> List.of(Signal.values());
          case ENUM_WITH_INTERNAL -> List.of(Pulse.values());
          case SEALED_WITH_INTERNAL ->
              List.of(
                  new Note.A(serial),
                  new Note.B(serial),
                  new Note.C(serial),
                  new Note.D(serial),
                  new Note.E(serial));
          case SEALED, OPEN ->
              List.of(new A(serial), new B(serial), new C(serial), new D(serial), new E(serial));
          case OVERLAPPING ->
              List.of(
                  new Car.A(serial),
                  new Car.B(serial),
                  new Car.C(serial),
                  new Car.D(serial),
                  new Car.E(serial));
        };
    return events.get(index);
  }
}
