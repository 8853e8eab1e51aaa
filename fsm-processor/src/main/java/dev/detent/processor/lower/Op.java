package dev.detent.processor.lower;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Transition;
import java.util.List;

/** One operation of a procedure. */
public sealed interface Op {
  /** Runs one of two blocks. */
  record If(Value condition, List<Op> then, List<Op> otherwise) implements Op {
    public If(Value condition, List<Op> then) {
      this(condition, then, List.of());
    }
  }

  /**
   * Runs a block if the event is of one of some kinds.
   *
   * @param narrows whether the block gets the event in a variable of its one kind's type
   */
  record OnEvent(List<EventKind> events, boolean narrows, List<Op> body) implements Op {}

  /** Tests of different constants of one enum, made at once. */
  record EventSwitch(List<OnEvent> cases) implements Op {}

  /** Puts an event that is known to be of a kind in a variable of that type. */
  record Narrow(EventKind kind) implements Op {}

  /** Runs the block for a number. In a procedure with a result, each block is one return. */
  record Switch(Value selector, List<Case> cases, List<Op> otherwise) implements Op {
    /** A block for a number that is known to have a case, so that the last can be the default. */
    public static List<Op> among(Value selector, List<Case> cases) {
      List<Op> last = cases.get(cases.size() - 1).body();
      return cases.size() == 1
          ? last
          : List.of(new Switch(selector, cases.subList(0, cases.size() - 1), last));
    }
  }

  /** One block of a {@link Switch}. */
  record Case(List<Value> labels, List<Op> body) {
    public Case(Value label, Op... body) {
      this(List.of(label), List.of(body));
    }
  }

  /**
   * Asks the lanes in turn, until one has taken a step, and leaves their joint answer in {@link
   * Value.Variable#OUTCOME}.
   *
   * @param shares whether a lane may only have chosen a transition, so that the rest are still
   *     asked
   */
  record AskLanes(List<Value> answers, boolean shares) implements Op {}

  /** Ends the procedure with a result. */
  record Return(Value value) implements Op {}

  /** Stands where the runtime never leads. */
  record Unreachable(Value.Variable cause) implements Op {}

  /** Ends the procedure with an exception. */
  record Throw(Value exception) implements Op {}

  /** Makes a call for its effect. */
  record Run(Value call) implements Op {}

  /** Gives a local variable its value. */
  record Declare(Value.Variable variable, Value value) implements Op {}

  /** Sets a field. */
  record Assign(Value field, Value value) implements Op {}

  /** The whole step of a transition that needs no other region's answer. It ends in a return. */
  record Take(Transition transition, List<Op> body) implements Op {}

  /** Notes a transition for the step that follows once all regions have answered, and returns. */
  record Choose(Transition transition, Value call) implements Op {}

  /** Makes a state active, so that its entry hook finds it so. */
  record Activate(int state) implements Op {}

  /** Makes a state active and reports its entry. */
  record Enter(int state) implements Op {}

  /** Makes a state inactive and reports its exit. */
  record Exit(int state) implements Op {}

  /** Starts the timer of an {@code @After}. */
  record StartTimer(Transition timer, Value nanos) implements Op {}

  /** Stops the timer of an {@code @After}. */
  record CancelTimer(Transition timer) implements Op {}

  /**
   * Makes the step final, so that a later failure does not undo it.
   *
   * @param lanes those that the step may have changed
   */
  record Commit(Extent extent, long lanes) implements Op {}

  /** What a {@link Commit} covers. */
  enum Extent {
    FIRST_LANE,
    /** For the step of a timer that enters no state. */
    TIMERS,
    /** Every lane, the timers, the histories and the stack. Deferred events are offered next. */
    ALL
  }
}
