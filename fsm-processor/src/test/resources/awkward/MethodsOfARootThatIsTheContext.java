package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import dev.detent.runtime.Outcome;

/** The machine builds no second root, so its constructors and its fields are its own affair. */
@StateMachine(events = MethodsOfARootThatIsTheContext.Event.class, context = MethodsOfARootThatIsTheContext.class, persistent = true)
final class MethodsOfARootThatIsTheContext {
  enum Event { HEAT }

  int degrees;
  int starts;

  MethodsOfARootThatIsTheContext() {}

  MethodsOfARootThatIsTheContext(int degrees) { this.degrees = degrees; }

  @OnEnter void start() { starts++; }

  boolean cold() { return degrees < 100; }

  void heat() { degrees += 10; }

  @State(id = 1) @OnEvent(named = "HEAT", guard = "cold", actions = "heat") static class On {}

  static void check() {
    var kettle = new MethodsOfARootThatIsTheContext(90);
    var machine = MethodsOfARootThatIsTheContextMachine.start(kettle);
    assertThat(machine.fire(Event.HEAT)).isEqualTo(Outcome.HANDLED);
    assertThat(machine.fire(Event.HEAT)).isEqualTo(Outcome.REFUSED);
    assertThat(kettle.degrees).isEqualTo(100);
    assertThat(kettle.starts).isEqualTo(1);
  }
}
