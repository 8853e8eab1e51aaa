package dev.detent.processor.lower;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The identity of a procedure, from which the writer makes its name. Each is equal only to itself.
 */
public final class Symbol {
  private final Role role;
  private final int subject;
  private final @Nullable Symbol base;
  private final @Nullable Transition transition;
  private final List<EventKind> events;

  private Symbol(
      Role role,
      int subject,
      @Nullable Symbol base,
      @Nullable Transition transition,
      List<EventKind> events) {
    this.role = role;
    this.subject = subject;
    this.base = base;
    this.transition = transition;
    this.events = events;
  }

  /** A procedure of the whole machine. */
  public static Symbol of(Role role) {
    return of(role, -1);
  }

  /** A procedure of one state. */
  public static Symbol of(Role role, int state) {
    return new Symbol(role, state, null, null, List.of());
  }

  /** A procedure of one transition. */
  public static Symbol of(Role role, Transition transition) {
    return new Symbol(role, transition.source(), null, transition, List.of());
  }

  /** The part of this procedure that is for certain events. */
  public Symbol forEvents(Role partRole, List<EventKind> kinds) {
    return new Symbol(partRole, subject, null, null, kinds);
  }

  /** The part of this procedure that is about one lane or state. */
  public Symbol part(Role partRole, int laneOrState) {
    return new Symbol(partRole, laneOrState, this, null, List.of());
  }

  public Symbol continuation() {
    return part(Role.CONTINUATION, subject);
  }

  public Role role() {
    return role;
  }

  /** The state or lane that it is about; otherwise -1. */
  public int subject() {
    return subject;
  }

  /** The procedure that this is a part or a continuation of. */
  public Symbol base() {
    return Objects.requireNonNull(base);
  }

  public Transition transition() {
    return Objects.requireNonNull(transition);
  }

  public List<EventKind> events() {
    return events;
  }

  public Role.Result result() {
    return role.result() == Role.Result.AS_ITS_BASE ? base().result() : role.result();
  }

  public Value invoke(Value... leading) {
    return new Value.Invoke(this, List.of(leading));
  }

  public Op run(Value... leading) {
    return new Op.Run(invoke(leading));
  }
}
