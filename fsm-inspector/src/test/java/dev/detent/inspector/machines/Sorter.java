package dev.detent.inspector.machines;

import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

/** Two transitions, each of which is tried first for one event. */
@StateMachine(events = Sorter.Item.class)
public final class Sorter {
  public sealed interface Item {}

  public sealed interface Letter extends Item {}

  public sealed interface Parcel extends Item {}

  public record Card() implements Letter {}

  public record Bill() implements Letter {}

  public record Box() implements Parcel {}

  public record Tube() implements Parcel {}

  @State(id = 1)
  static final class Sorting {
    @OnEvent({Card.class, Parcel.class})
    void left() {}

    @OnEvent({Box.class, Letter.class})
    void right() {}
  }
}
